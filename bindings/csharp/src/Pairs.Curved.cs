#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // The pair calls for circles that accelerate, grow and stop.
    public static unsafe partial class Pairs
    {
        /// <summary>
        /// The first contact of two trajectories that begins by <c>until</c>, or null.
        /// </summary>
        public static Hit? FirstCurvedHit(
            Trajectory a, Trajectory b, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_hit result;
            Check(carom_first_curved_hit(&a.Raw, &b.Raw, until, &raw, &result));
            return Hit.IfFound(result);
        }

        /// <summary>A trajectory's first contact with the wall by <c>until</c>, or null.</summary>
        public static Hit? FirstCurvedWallHit(
            Trajectory circle, Wall wall, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_hit result;
            Check(carom_first_curved_wall_hit(&circle.Raw, &wall.Raw, until, &raw, &result));
            return Hit.IfFound(result);
        }

        /// <summary>
        /// Lists every contact that begins by <c>until</c>, in order. It fills as much of
        /// <c>results</c> as it can, and returns how many there are in all, which may be more.
        /// </summary>
        public static int CurvedContacts(
            Trajectory a, Trajectory b, Span<Interval> results, double until = Forever,
            PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            nuint count;
            fixed (void* first = results)
            {
                Check(carom_curved_contacts(
                    &a.Raw, &b.Raw, until, &raw, (carom_interval*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// How close two trajectories come by <c>until</c>. Neither may have growth.
        /// </summary>
        public static Approach ClosestCurvedApproach(
            Trajectory a, Trajectory b, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_approach result;
            Check(carom_closest_curved_approach(&a.Raw, &b.Raw, until, &raw, &result));
            return new(result);
        }

        /// <summary>
        /// The circle, slowing along its line by <c>deceleration</c> in each unit of time until it
        /// rests.
        /// </summary>
        public static Trajectory Brake(Circle circle, double deceleration)
        {
            carom_trajectory result;
            Check(carom_brake(&circle.Raw, deceleration, &result));
            return new(result);
        }

        /// <summary>
        /// How to aim a shot that leaves its place now, at this speed, to touch the target soonest.
        /// It is null if the shot cannot reach the target by <c>until</c>.
        /// </summary>
        public static Intercept? Intercept(
            Circle shot, double speed, Trajectory target, double until = Forever)
        {
            carom_intercept result;
            Check(carom_get_intercept(&shot.Raw, speed, &target.Raw, until, &result));
            return result.found != 0 ? new Intercept(result) : null;
        }
    }
}
