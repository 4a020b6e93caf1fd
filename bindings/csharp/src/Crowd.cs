#nullable enable
using System;
using System.Numerics;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// Moves many circles at once. They push each other softly, and walls and solids are hard. You
    /// keep the circles. It keeps only the contacts of its last step, as the first guess for the
    /// next.
    /// </summary>
    public sealed unsafe class Crowd : IDisposable
    {
        private static readonly carom_index NoLevel = new(IntPtr.Zero);

        private readonly carom_crowd native;
        private bool disposed;
        private Vec2[]? widened;

        /// <summary>Makes a crowd.</summary>
        public Crowd()
        {
            IntPtr address;
            Check(carom_crowd_create(&address));
            native = new carom_crowd(address);
        }

        private Crowd(IntPtr address) => native = new carom_crowd(address);

        /// <summary>A snapshot, which gives the same bits from then on.</summary>
        public Crowd Copy()
        {
            IntPtr address;
            Check(carom_crowd_copy(Self, &address));
            return new Crowd(address);
        }

        /// <summary>
        /// Moves each circle by as much of its move as the others and the level's walls allow, and
        /// writes where it ends to <c>positions</c>, or (0, 0) for a dead slot. <c>positions</c>
        /// may be the memory of any input.
        /// </summary>
        public void Step(
            in Circles circles, ReadOnlySpan<Vec2> moves, SpatialIndex? level, Span<Vec2> positions,
            CrowdOptions options = default)
        {
            CheckLength(moves.Length, circles.Count, nameof(moves));
            CheckLength(positions.Length, circles.Count, nameof(positions));
            Column masses = options.Mass;
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            fixed (byte* mass = masses)
            fixed (Vec2* move = &First(moves), end = positions)
            {
                carom_circles view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                carom_crowd_options raw = options.ToRaw(mass, circles.Count);
                Check(carom_crowd_step(
                    Self, &view, (carom_vec2*)move, level?.Self ?? NoLevel, &raw,
                    (carom_vec2*)end));
            }
        }

        /// <summary>
        /// The same for vectors of floats. The step is made in doubles, and each position is then
        /// rounded, so keep the skin wider than the spacing of floats in your level.
        /// </summary>
        public void Step(
            in Circles circles, ReadOnlySpan<Vector2> moves, SpatialIndex? level,
            Span<Vector2> positions, CrowdOptions options = default)
        {
            CheckLength(positions.Length, circles.Count, nameof(positions));
            Span<Vec2> wide = Reserve(ref widened, moves.Length);
            for (int i = 0; i < wide.Length; ++i) wide[i] = Item(moves, i);
            Step(circles, wide, level, wide, options);
            for (int i = 0; i < wide.Length; ++i) positions[i] = (Vector2)wide[i];
        }

        /// <summary>
        /// Lists what pushed on what in the last step, each once. It fills as much of
        /// <c>results</c> as it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int Contacts(Span<CrowdContact> results)
        {
            nuint count;
            fixed (void* first = results)
            {
                Check(carom_crowd_contacts(
                    Self, (carom_crowd_contact*)first, (nuint)results.Length, &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// The bytes of a save, which are the same on every platform and in every language.
        /// </summary>
        public byte[] Save() =>
            ReadBytes((bytes, capacity, count) => carom_crowd_save(Self, bytes, capacity, count));

        /// <summary>Resumes from the bytes of a save.</summary>
        public static Crowd Load(ReadOnlySpan<byte> bytes)
        {
            IntPtr address;
            fixed (byte* first = &First(bytes))
            {
                Check(carom_crowd_load(first, (nuint)bytes.Length, &address));
            }
            return new Crowd(address);
        }

        /// <summary>
        /// Frees the native memory. Any later call throws <c>ObjectDisposedException</c>.
        /// </summary>
        public void Dispose()
        {
            disposed = true;
            native.Dispose();
        }

        private carom_crowd Self =>
            disposed ? throw new ObjectDisposedException(nameof(Crowd)) : native;
    }
}
