#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // The overlap queries and casts. Each tests every disc.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Lists what the circle collides with now, in order. It fills as much of <c>results</c> as
        /// it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int Collisions(
            Circle circle, Span<WorldTarget> results, WorldQueryOptions options = default)
        {
            nuint count;
            fixed (Handle* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_world_query_options raw = options.ToRaw(ignore);
                Check(carom_world_collisions(
                    Self, &circle.Raw, &raw, (carom_world_target*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// What a shot that starts now would hit first if nothing bounced, or null. In a wrapping
        /// box, <c>until</c> must be finite.
        /// </summary>
        public WorldHit? FirstHit(
            Trajectory shot, double until = Forever, WorldQueryOptions options = default)
        {
            carom_world_hit result;
            fixed (Handle* ignore = &First(options.Ignore))
            {
                carom_world_query_options raw = options.ToRaw(ignore);
                Check(carom_world_first_hit(Self, &shot.Raw, until, &raw, &result));
            }
            return result.target.handle.index != CAROM_NOTHING ? new WorldHit(result) : null;
        }

        /// <summary>
        /// Lists each target that such a shot meets, once, by time. It fills as much of
        /// <c>results</c> as it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int AllHits(
            Trajectory shot, Span<WorldHit> results, double until = Forever,
            WorldQueryOptions options = default)
        {
            nuint count;
            fixed (Handle* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_world_query_options raw = options.ToRaw(ignore);
                Check(carom_world_all_hits(
                    Self, &shot.Raw, until, &raw, (carom_world_hit*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }
    }
}
