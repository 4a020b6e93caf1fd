#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// The pair calls, row by row. A view of one shape is paired with every row of the other.
    /// <c>results</c> has one element for each row.
    /// </summary>
    public static unsafe class Batch
    {
        /// <summary>Whether each pair touches or overlaps.</summary>
        public static void Collides(
            in Circles a, in Circles b, Span<bool> results, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            fixed (byte* x1 = a.X, y1 = a.Y, r1 = a.R)
            fixed (byte* vx1 = a.Vx, vy1 = a.Vy)
            fixed (byte* l1 = a.Filters.Layer, m1 = a.Filters.Mask, g1 = a.Filters.Group)
            fixed (byte* x2 = b.X, y2 = b.Y, r2 = b.R)
            fixed (byte* vx2 = b.Vx, vy2 = b.Vy)
            fixed (byte* l2 = b.Filters.Layer, m2 = b.Filters.Mask, g2 = b.Filters.Group)
            fixed (bool* first = results)
            {
                var rawA = a.ToRaw(x1, y1, r1, vx1, vy1, l1, m1, g1, "a");
                var rawB = b.ToRaw(x2, y2, r2, vx2, vy2, l2, m2, g2, "b");
                Check(carom_batch_collides(
                    &rawA, &rawB, &raw, (byte*)first, (nuint)results.Length));
            }
        }

        /// <summary>The time of each pair's first hit, or infinity for a miss.</summary>
        public static void FirstHitTime(
            in Circles a, in Circles b, Span<double> results, double until = Forever,
            PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            fixed (byte* x1 = a.X, y1 = a.Y, r1 = a.R)
            fixed (byte* vx1 = a.Vx, vy1 = a.Vy)
            fixed (byte* l1 = a.Filters.Layer, m1 = a.Filters.Mask, g1 = a.Filters.Group)
            fixed (byte* x2 = b.X, y2 = b.Y, r2 = b.R)
            fixed (byte* vx2 = b.Vx, vy2 = b.Vy)
            fixed (byte* l2 = b.Filters.Layer, m2 = b.Filters.Mask, g2 = b.Filters.Group)
            fixed (double* first = results)
            {
                var rawA = a.ToRaw(x1, y1, r1, vx1, vy1, l1, m1, g1, "a");
                var rawB = b.ToRaw(x2, y2, r2, vx2, vy2, l2, m2, g2, "b");
                Check(carom_batch_first_hit_time(
                    &rawA, &rawB, until, &raw, first, (nuint)results.Length));
            }
        }

        /// <summary>The time of each pair's first hit, or infinity for a miss.</summary>
        public static void FirstCurvedHitTime(
            in Trajectories a, in Trajectories b, Span<double> results, double until = Forever,
            PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            fixed (Trajectory* items1 = &First(a.Items))
            fixed (byte* l1 = a.Filters.Layer, m1 = a.Filters.Mask, g1 = a.Filters.Group)
            fixed (Trajectory* items2 = &First(b.Items))
            fixed (byte* l2 = b.Filters.Layer, m2 = b.Filters.Mask, g2 = b.Filters.Group)
            fixed (double* first = results)
            {
                var rawA = a.ToRaw(items1, l1, m1, g1, "a");
                var rawB = b.ToRaw(items2, l2, m2, g2, "b");
                Check(carom_batch_first_curved_hit_time(
                    &rawA, &rawB, until, &raw, first, (nuint)results.Length));
            }
        }

        /// <summary>
        /// Each pair's first hit, or null. <c>FirstCurvedHitTime</c> is many times as fast.
        /// </summary>
        public static void FirstCurvedHit(
            in Trajectories a, in Trajectories b, Span<Hit?> results, double until = Forever,
            PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            Span<carom_hit> found = Reserve(ref hits, results.Length);
            fixed (Trajectory* items1 = &First(a.Items))
            fixed (byte* l1 = a.Filters.Layer, m1 = a.Filters.Mask, g1 = a.Filters.Group)
            fixed (Trajectory* items2 = &First(b.Items))
            fixed (byte* l2 = b.Filters.Layer, m2 = b.Filters.Mask, g2 = b.Filters.Group)
            fixed (carom_hit* first = found)
            {
                var rawA = a.ToRaw(items1, l1, m1, g1, "a");
                var rawB = b.ToRaw(items2, l2, m2, g2, "b");
                Check(carom_batch_first_curved_hit(
                    &rawA, &rawB, until, &raw, first, (nuint)found.Length));
            }
            for (int i = 0; i < found.Length; ++i) results[i] = Hit.IfFound(found[i]);
        }

        [ThreadStatic]
        private static carom_hit[]? hits;
    }
}
