#nullable enable
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// The pair calls in a periodic box, which describe what a search with a period finds. The
    /// period is the box's width and height, or 0 for an axis that does not wrap.
    /// </summary>
    public static unsafe class Periodic
    {
        /// <summary>The contact with the nearest image of b.</summary>
        public static Contact Contact(
            Circle a, Circle b, Vec2 period, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_contact result;
            Check(carom_periodic_contact(&a.Raw, &b.Raw, &period.Raw, &raw, &result));
            return new(result);
        }

        /// <summary>
        /// The earliest hit with any image of b, or null. <c>until</c> must be finite.
        /// </summary>
        public static Hit? FirstHit(
            Circle a, Circle b, Vec2 period, double until, PairOptions options = default)
        {
            carom_pair_options raw = options.ToRaw();
            carom_hit result;
            Check(carom_periodic_first_hit(&a.Raw, &b.Raw, &period.Raw, until, &raw, &result));
            return Hit.IfFound(result);
        }
    }
}
