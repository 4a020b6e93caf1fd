#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// Finds every colliding pair among many circles. It keeps its memory from search to search,
    /// and serves one thread at a time. Its next search may overwrite the span that a search
    /// returns.
    /// </summary>
    public sealed unsafe partial class Searcher : IDisposable
    {
        private readonly carom_searcher native;
        private bool disposed;
        private Pair[]? pairs;
        private PairHit[]? hits;

        /// <summary>Makes a searcher.</summary>
        public Searcher()
        {
            IntPtr address;
            Check(carom_searcher_create(&address));
            native = new carom_searcher(address);
        }

        /// <summary>The pairs that collide now, with A less than B, ordered by (A, B).</summary>
        public Span<Pair> FindCollisions(
            in Circles circles, SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pairs found;
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            {
                var view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                Check(carom_find_collisions(Self, &view, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref pairs);
        }

        /// <summary>
        /// The pairs that collide by <c>until</c>, with A less than B, ordered by (Time, A, B).
        /// </summary>
        public Span<PairHit> FindHits(
            in Circles circles, double until, SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pair_hits found;
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            {
                var view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                Check(carom_find_hits(Self, &view, until, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref hits);
        }

        /// <summary>
        /// The pairs that collide now, with A in <c>first</c> and B in <c>second</c>.
        /// </summary>
        public Span<Pair> FindCollisionsBetween(
            in Circles first, in Circles second, SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pairs found;
            fixed (byte* x1 = first.X, y1 = first.Y, r1 = first.R)
            fixed (byte* vx1 = first.Vx, vy1 = first.Vy)
            fixed (byte* l1 = first.Filters.Layer, m1 = first.Filters.Mask)
            fixed (byte* g1 = first.Filters.Group)
            fixed (byte* x2 = second.X, y2 = second.Y, r2 = second.R)
            fixed (byte* vx2 = second.Vx, vy2 = second.Vy)
            fixed (byte* l2 = second.Filters.Layer, m2 = second.Filters.Mask)
            fixed (byte* g2 = second.Filters.Group)
            {
                var a = first.ToRaw(x1, y1, r1, vx1, vy1, l1, m1, g1, "first");
                var b = second.ToRaw(x2, y2, r2, vx2, vy2, l2, m2, g2, "second");
                Check(carom_find_collisions_between(Self, &a, &b, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref pairs);
        }

        /// <summary>
        /// The pairs that collide by <c>until</c>, with A in <c>first</c> and B in <c>second</c>.
        /// </summary>
        public Span<PairHit> FindHitsBetween(
            in Circles first, in Circles second, double until, SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pair_hits found;
            fixed (byte* x1 = first.X, y1 = first.Y, r1 = first.R)
            fixed (byte* vx1 = first.Vx, vy1 = first.Vy)
            fixed (byte* l1 = first.Filters.Layer, m1 = first.Filters.Mask)
            fixed (byte* g1 = first.Filters.Group)
            fixed (byte* x2 = second.X, y2 = second.Y, r2 = second.R)
            fixed (byte* vx2 = second.Vx, vy2 = second.Vy)
            fixed (byte* l2 = second.Filters.Layer, m2 = second.Filters.Mask)
            fixed (byte* g2 = second.Filters.Group)
            {
                var a = first.ToRaw(x1, y1, r1, vx1, vy1, l1, m1, g1, "first");
                var b = second.ToRaw(x2, y2, r2, vx2, vy2, l2, m2, g2, "second");
                Check(carom_find_hits_between(Self, &a, &b, until, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref hits);
        }

        /// <summary>
        /// As <c>FindHits</c>, for trajectories. Keep <c>until</c> short: if it is infinite, and
        /// the accelerations differ, every pair is tested.
        /// </summary>
        public Span<PairHit> FindCurvedHits(
            in Trajectories trajectories, double until, SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pair_hits found;
            fixed (Trajectory* items = &First(trajectories.Items))
            fixed (byte* l = trajectories.Filters.Layer, m = trajectories.Filters.Mask)
            fixed (byte* g = trajectories.Filters.Group)
            {
                var view = trajectories.ToRaw(items, l, m, g, "trajectories");
                Check(carom_find_curved_hits(Self, &view, until, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref hits);
        }

        /// <summary>As <c>FindHitsBetween</c>, for trajectories.</summary>
        public Span<PairHit> FindCurvedHitsBetween(
            in Trajectories first, in Trajectories second, double until,
            SearchOptions options = default)
        {
            carom_search_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            using Callbacks? jobs = Callbacks.Attach(options, ref raw);
            carom_pair_hits found;
            fixed (Trajectory* items1 = &First(first.Items))
            fixed (byte* l1 = first.Filters.Layer, m1 = first.Filters.Mask)
            fixed (byte* g1 = first.Filters.Group)
            fixed (Trajectory* items2 = &First(second.Items))
            fixed (byte* l2 = second.Filters.Layer, m2 = second.Filters.Mask)
            fixed (byte* g2 = second.Filters.Group)
            {
                var a = first.ToRaw(items1, l1, m1, g1, "first");
                var b = second.ToRaw(items2, l2, m2, g2, "second");
                Check(carom_find_curved_hits_between(Self, &a, &b, until, &raw, &found));
            }
            jobs?.Rethrow();
            return CopyOut(found.items, found.count, ref hits);
        }

        /// <summary>
        /// Frees the native memory. Any later call throws <c>ObjectDisposedException</c>.
        /// </summary>
        public void Dispose()
        {
            disposed = true;
            native.Dispose();
        }

        private carom_searcher Self =>
            disposed ? throw new ObjectDisposedException(nameof(Searcher)) : native;
    }
}
