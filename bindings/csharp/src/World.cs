#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// Discs that bounce, event by event, and never pass through anything. Many threads may read it
    /// at once, while none changes it.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly carom_world native;
        private bool disposed;
        private WorldEvent[]? events;

        /// <summary>Makes a world that has no discs yet.</summary>
        public World(WorldOptions options = default, in Walls walls = default)
        {
            carom_world_options raw = options.ToRaw();
            IntPtr address;
            fixed (Wall* items = &First(walls.Items))
            fixed (byte* l = walls.Filters.Layer, m = walls.Filters.Mask, g = walls.Filters.Group)
            {
                carom_walls view = walls.ToRaw(items, l, m, g);
                Check(carom_world_create(&raw, &view, &address));
            }
            native = new carom_world(address);
        }

        private World(IntPtr address) => native = new carom_world(address);

        /// <summary>A snapshot, in which the same handles name the same discs.</summary>
        public World Copy()
        {
            IntPtr address;
            Check(carom_world_copy(Self, &address));
            return new World(address);
        }

        /// <summary>The clock.</summary>
        public double Time
        {
            get
            {
                double result;
                Check(carom_world_time(Self, &result));
                return result;
            }
        }

        /// <summary>How many discs there are.</summary>
        public int Count
        {
            get
            {
                nuint result;
                Check(carom_world_size(Self, &result));
                return ToInt(result);
            }
        }

        /// <summary>
        /// The options that it was made with, also after a load. Their time and gravity are the
        /// present ones.
        /// </summary>
        public WorldOptions Options
        {
            get
            {
                var result = new carom_world_options { size = (nuint)sizeof(carom_world_options) };
                Check(carom_world_get_options(Self, &result));
                return WorldOptions.FromRaw(result);
            }
        }

        /// <summary>
        /// Sums over all bounces since the world was made or, without <c>SaveTotals</c>, loaded.
        /// </summary>
        public WorldTotals Totals
        {
            get
            {
                carom_world_totals result;
                Check(carom_world_get_totals(Self, &result));
                return new(result);
            }
        }

        /// <summary>
        /// Runs every event whose time is at most <c>time</c>, which must not be in the past. If a
        /// callback throws, the world pauses there, and this throws the same exception.
        /// </summary>
        public Advance AdvanceTo(double time, AdvanceOptions options = default)
        {
            carom_advance_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? callbacks = Callbacks.Attach(options, ref raw);
            carom_advance result;
            int status = carom_world_advance_to(Self, time, &raw, &result);
            callbacks?.Rethrow();
            Check(status);
            return new Advance(result, CopyOut(result.events, result.count, ref events));
        }

        /// <summary>
        /// Changes the acceleration of every disc that has a finite mass and is no sensor.
        /// </summary>
        public void SetGravity(Vec2 gravity) => Check(carom_world_set_gravity(Self, &gravity.Raw));

        /// <summary>
        /// A copy of the walls. A slot is dead, with layer 0, unless it holds an enabled wall.
        /// </summary>
        public (Wall Wall, Filter Filter)[] Walls() =>
            ReadShapes<Wall>((shapes, layers, masks, groups, capacity, count) =>
                carom_world_walls(
                    Self, (carom_wall*)shapes, layers, masks, groups, capacity, count));

        /// <summary>
        /// The bytes of a save, which are the same on every platform and in every language.
        /// </summary>
        public byte[] Save() =>
            ReadBytes((bytes, capacity, count) => carom_world_save(Self, bytes, capacity, count));

        /// <summary>Resumes from the bytes of a save.</summary>
        public static World Load(ReadOnlySpan<byte> bytes)
        {
            IntPtr address;
            fixed (byte* first = &First(bytes))
            {
                Check(carom_world_load(first, (nuint)bytes.Length, &address));
            }
            return new World(address);
        }

        /// <summary>
        /// A hash of all that a save holds. Peers whose hashes differ have gone out of step.
        /// </summary>
        public ulong Hash()
        {
            ulong hash;
            Check(carom_world_hash(Self, &hash));
            return hash;
        }

        /// <summary>
        /// Frees the native memory. Any later call throws <c>ObjectDisposedException</c>.
        /// </summary>
        public void Dispose()
        {
            disposed = true;
            native.Dispose();
        }

        private carom_world Self =>
            disposed ? throw new ObjectDisposedException(nameof(World)) : native;
    }
}
