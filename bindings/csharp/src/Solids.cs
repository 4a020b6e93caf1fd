#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// A filled polygon that neither crosses nor touches itself. It may be concave, and wind either
    /// way.
    /// </summary>
    public sealed class Polygon
    {
        internal readonly Vec2[] Items;

        /// <summary>Copies the corners.</summary>
        public Polygon(ReadOnlySpan<Vec2> corners) => Items = corners.ToArray();

        /// <summary>The corners, in order.</summary>
        public ReadOnlySpan<Vec2> Corners => Items;
    }

    /// <summary>
    /// A grid of square tiles. Column i starts at <c>Origin.X + i * Size</c>, and rows go up y in
    /// the same way. Outside the grid all is free.
    /// </summary>
    public sealed class Tiles
    {
        internal readonly byte[] Items;

        /// <summary>
        /// Copies a grid, which is given row after row. A tile is solid unless it is 0.
        /// </summary>
        public Tiles(
            int columns, int rows, ReadOnlySpan<byte> grid, double size = 1, Vec2 origin = default)
        {
            long count = (long)Unsigned(columns, "columns") * Unsigned(rows, "rows");
            if (grid.Length != count)
            {
                throw new InvalidInputException(
                    $"grid has {grid.Length} elements, but needs {count}");
            }
            (Columns, Rows, Size, Origin) = (columns, rows, size, origin);
            Items = grid.ToArray();
        }

        /// <summary>How many tiles there are along x.</summary>
        public int Columns { get; }

        /// <summary>How many tiles there are along y.</summary>
        public int Rows { get; }

        /// <summary>The tiles, row after row.</summary>
        public ReadOnlySpan<byte> Grid => Items;

        /// <summary>The side of one tile.</summary>
        public double Size { get; }

        /// <summary>The corner with the least x and y.</summary>
        public Vec2 Origin { get; }
    }

    /// <summary>
    /// One piece of a level. A wall, a box, a polygon, a grid of tiles and a ring each convert to
    /// one.
    /// </summary>
    public sealed class Solid
    {
        private Solid(object shape) =>
            Shape = shape ?? throw new ArgumentNullException(nameof(shape));

        /// <summary>
        /// The <c>Wall</c>, <c>Box</c>, <c>Polygon</c>, <c>Tiles</c> or <c>Ring</c>, for pattern
        /// matching.
        /// </summary>
        public object Shape { get; }

        /// <summary>The wall as a solid.</summary>
        public static implicit operator Solid(Wall wall) => new(wall);

        /// <summary>The box as a solid.</summary>
        public static implicit operator Solid(Box box) => new(box);

        /// <summary>The polygon as a solid.</summary>
        public static implicit operator Solid(Polygon polygon) => new(polygon);

        /// <summary>The tiles as a solid.</summary>
        public static implicit operator Solid(Tiles tiles) => new(tiles);

        /// <summary>The ring as a solid.</summary>
        public static implicit operator Solid(Ring ring) => new(ring);

        internal static unsafe Solid? FromRaw(in carom_solid raw) => raw.type switch
        {
            CAROM_SOLID_WALL => new Solid(new Wall(raw.wall)),
            CAROM_SOLID_BOX => new Solid(new Box(raw.box)),
            CAROM_SOLID_RING => new Solid(new Ring(raw.ring)),
            CAROM_SOLID_POLYGON => new Solid(
                new Polygon(new ReadOnlySpan<Vec2>(raw.polygon.corners, ToInt(raw.polygon.count)))),
            CAROM_SOLID_TILES => new Solid(new Tiles(
                (int)raw.tiles.columns, (int)raw.tiles.rows,
                new ReadOnlySpan<byte>(raw.tiles.grid, ToInt(raw.tiles.columns * raw.tiles.rows)),
                raw.tiles.size, new Vec2(raw.tiles.origin))),
            _ => null,
        };

        internal unsafe carom_solid ToRaw(Pins pins)
        {
            carom_solid raw = default;
            switch (Shape)
            {
                case Wall wall:
                    (raw.type, raw.wall) = (CAROM_SOLID_WALL, wall.Raw);
                    break;
                case Box box:
                    (raw.type, raw.box) = (CAROM_SOLID_BOX, box.Raw);
                    break;
                case Ring ring:
                    (raw.type, raw.ring) = (CAROM_SOLID_RING, ring.Raw);
                    break;
                case Polygon polygon:
                    raw.type = CAROM_SOLID_POLYGON;
                    raw.polygon.count = (nuint)polygon.Items.Length;
                    raw.polygon.corners = (carom_vec2*)pins.Add(polygon.Items);
                    break;
                case Tiles tiles:
                    raw.type = CAROM_SOLID_TILES;
                    (raw.tiles.columns, raw.tiles.rows) = ((uint)tiles.Columns, (uint)tiles.Rows);
                    (raw.tiles.size, raw.tiles.origin) = (tiles.Size, tiles.Origin.Raw);
                    raw.tiles.grid = (byte*)pins.Add(tiles.Items);
                    break;
            }
            return raw;
        }
    }

    /// <summary>All that is known of one slot among the walls of an index or a world.</summary>
    public readonly struct SolidSlot
    {
        /// <summary>Makes a slot, as for one that was stored.</summary>
        public SolidSlot(
            Solid? solid, Filter? filter = null, uint generation = 0, bool enabled = true,
            uint firstTile = 0)
        {
            (Solid, Generation, Enabled, FirstTile) = (solid, generation, enabled, firstTile);
            Filter = new Filter(Filter.OrDefault(filter));
        }

        /// <summary>What the slot holds, or null if it is free.</summary>
        public Solid? Solid { get; }

        /// <summary>What the solid collides with.</summary>
        public Filter Filter { get; }

        /// <summary>The generation of the solid's id.</summary>
        public uint Generation { get; }

        /// <summary>Whether queries see the solid.</summary>
        public bool Enabled { get; }

        /// <summary>
        /// In a map, the tile at (column, row) is the target <c>FirstTile + row * Columns +
        /// column</c>. <c>SetSolids</c> chooses a number if this is 0.
        /// </summary>
        public uint FirstTile { get; }

        internal static unsafe SolidSlot[] FromRaw(in carom_solid_slots raw)
        {
            var slots = new SolidSlot[ToInt(raw.count)];
            for (int i = 0; i < slots.Length; ++i)
            {
                carom_solid_slot slot = raw.items[i];
                slots[i] = new SolidSlot(
                    Solid.FromRaw(slot.solid), new Filter(slot.filter), slot.generation,
                    slot.enabled != 0, slot.first_tile);
            }
            return slots;
        }

        internal static unsafe carom_solid_slots ToRaw(ReadOnlySpan<SolidSlot> slots, Pins pins)
        {
            var items = new carom_solid_slot[slots.Length];
            for (int i = 0; i < slots.Length; ++i)
            {
                SolidSlot slot = Item(slots, i);
                items[i] = new carom_solid_slot
                {
                    solid = slot.Solid?.ToRaw(pins) ?? default,
                    filter = slot.Filter.Raw,
                    generation = slot.Generation,
                    enabled = slot.Enabled ? (byte)1 : (byte)0,
                    first_tile = slot.FirstTile,
                };
            }
            var first = (carom_solid_slot*)pins.Add(items);
            return new() { count = (nuint)items.Length, items = first };
        }
    }

    // Pins any number of arrays until it is disposed of.
    internal sealed class Pins : IDisposable
    {
        private readonly List<GCHandle> handles = new();

        public IntPtr Add(Array array)
        {
            GCHandle handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Add(handle);
            return handle.AddrOfPinnedObject();
        }

        public void Dispose()
        {
            foreach (GCHandle handle in handles) handle.Free();
        }
    }
}
