#nullable enable
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>The options of a crowd's step.</summary>
    public ref struct CrowdOptions
    {
        private static readonly carom_crowd_options Defaults = ReadDefaults();

        /// <summary>
        /// Of two circles the lighter gives way more, and one of infinite mass not at all. The
        /// default is 1 for all.
        /// </summary>
        public Column Mass { get; set; }

        /// <summary>
        /// From 1 to 1,000. More passes take longer, and leave less overlap. The default is 8.
        /// </summary>
        public uint? Passes { get; set; }

        /// <summary>
        /// How far short of a wall a circle stops, as a fraction of its radius. The default is
        /// 0.01.
        /// </summary>
        public double? Skin { get; set; }

        /// <summary>
        /// A step that finds more pairs of neighbours throws. The default is 10 million.
        /// </summary>
        public uint? MaxPairs { get; set; }

        internal readonly unsafe carom_crowd_options ToRaw(byte* mass, int count)
        {
            carom_crowd_options raw = Defaults;
            raw.passes = Passes ?? raw.passes;
            raw.skin = Skin ?? raw.skin;
            raw.max_pairs = (nuint?)MaxPairs ?? raw.max_pairs;
            raw.mass = Mass.ToRaw(mass, count, "options", "mass");
            return raw;
        }

        private static unsafe carom_crowd_options ReadDefaults()
        {
            carom_crowd_options raw;
            Check(carom_crowd_defaults(&raw, (nuint)sizeof(carom_crowd_options)));
            return raw;
        }
    }

    /// <summary>The options for separating a layout.</summary>
    public struct SeparateOptions
    {
        private static readonly carom_separate_options Defaults = ReadDefaults();

        /// <summary>The least gap between two circles. It does not apply to a container.</summary>
        public double Gap { get; set; }

        /// <summary>A box that every circle must lie wholly inside.</summary>
        public Box? Inside { get; set; }

        /// <summary>A circle that every circle must lie wholly inside.</summary>
        public Circle? InsideCircle { get; set; }

        /// <summary>
        /// The limit on the work. An iteration moves each circle once. The default is 10,000.
        /// </summary>
        public uint? MaxIterations { get; set; }

        internal readonly unsafe carom_separate_options ToRaw(carom_box* box, carom_circle* circle)
        {
            carom_separate_options raw = Defaults;
            raw.gap = Gap;
            raw.max_iterations = MaxIterations ?? raw.max_iterations;
            raw.inside = Inside.HasValue ? box : null;
            raw.inside_circle = InsideCircle.HasValue ? circle : null;
            return raw;
        }

        private static unsafe carom_separate_options ReadDefaults()
        {
            carom_separate_options raw;
            Check(carom_separate_defaults(&raw, (nuint)sizeof(carom_separate_options)));
            return raw;
        }
    }
}
