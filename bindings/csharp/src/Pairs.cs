#nullable enable
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// A circle against a circle or a wall. Verdicts are exact, and times are correctly rounded.
    /// </summary>
    public static unsafe partial class Pairs
    {
        /// <summary>Whether they touch or overlap.</summary>
        public static bool Collides(Circle a, Circle b, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            byte result;
            Check(carom_collides(&a.Raw, &b.Raw, &raw, &result));
            return result != 0;
        }

        /// <summary>Whether they are apart, touch or overlap.</summary>
        public static Relation Relation(Circle a, Circle b, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            int result;
            Check(carom_get_relation(&a.Raw, &b.Raw, &raw, &result));
            return (Relation)result;
        }

        /// <summary>Their gap, point of contact and normal.</summary>
        public static Contact Contact(Circle a, Circle b, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_contact result;
            Check(carom_get_contact(&a.Raw, &b.Raw, &raw, &result));
            return new(result);
        }

        /// <summary>
        /// Whether no part of <c>inner</c> is more than the tolerance outside <c>outer</c>.
        /// </summary>
        public static bool Contains(Circle outer, Circle inner, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            byte result;
            Check(carom_contains(&outer.Raw, &inner.Raw, &raw, &result));
            return result != 0;
        }

        /// <summary>Where the outlines meet.</summary>
        public static Crossings Crossings(Circle a, Circle b, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_crossings result;
            Check(carom_get_crossings(&a.Raw, &b.Raw, &raw, &result));
            return new(result);
        }

        /// <summary>When they meet and part, past or future, or null if they never do.</summary>
        public static Interval? ContactTimes(Circle a, Circle b, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_interval result;
            Check(carom_contact_times(&a.Raw, &b.Raw, &raw, &result));
            return Interval.IfFound(result);
        }

        /// <summary>Their first contact from time 0 to <c>until</c>, inclusive, or null.</summary>
        public static Hit? FirstHit(
            Circle a, Circle b, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_hit result;
            Check(carom_first_hit(&a.Raw, &b.Raw, until, &raw, &result));
            return Hit.IfFound(result);
        }

        /// <summary>
        /// How close they come by <c>until</c>, passing through each other if they meet.
        /// </summary>
        public static Approach ClosestApproach(
            Circle a, Circle b, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_approach result;
            Check(carom_closest_approach(&a.Raw, &b.Raw, until, &raw, &result));
            return new(result);
        }

        /// <summary>The contact with the nearest part of the wall.</summary>
        public static Contact WallContact(Circle circle, Wall wall, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_contact result;
            Check(carom_wall_contact(&circle.Raw, &wall.Raw, &raw, &result));
            return new(result);
        }

        /// <summary>The first contact with the wall by <c>until</c>, or null.</summary>
        public static Hit? FirstWallHit(
            Circle circle, Wall wall, double until = Forever, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_hit result;
            Check(carom_first_wall_hit(&circle.Raw, &wall.Raw, until, &raw, &result));
            return Hit.IfFound(result);
        }
    }
}
