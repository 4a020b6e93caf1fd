#nullable enable
using Carom.Interop;

namespace Carom
{
    /// <summary>A circle in a world.</summary>
    public readonly struct Disc
    {
        internal readonly carom_disc Raw;

        internal Disc(in carom_disc raw) => Raw = raw;

        /// <summary>
        /// Makes a disc. Without a filter it has layer 1, and collides with every layer.
        /// </summary>
        public Disc(
            double x, double y, double r, double vx = 0, double vy = 0, double mass = 1,
            double restitution = 1, Filter? filter = null, bool sensor = false)
        {
            carom_filter bits = Filter.OrDefault(filter);
            Raw = Blank;
            (Raw.x, Raw.y, Raw.r, Raw.vx, Raw.vy) = (x, y, r, vx, vy);
            (Raw.mass, Raw.restitution, Raw.sensor) = (mass, restitution, sensor ? 1u : 0u);
            (Raw.layer, Raw.mask, Raw.group) = (bits.layer, bits.mask, bits.group);
        }

        /// <summary>The centre's x.</summary>
        public double X => Raw.x;

        /// <summary>The centre's y.</summary>
        public double Y => Raw.y;

        /// <summary>The radius, which may be 0.</summary>
        public double R => Raw.r;

        /// <summary>The velocity along x.</summary>
        public double Vx => Raw.vx;

        /// <summary>The velocity along y.</summary>
        public double Vy => Raw.vy;

        /// <summary>Its mass, which is infinite for a disc that nothing deflects.</summary>
        public double Mass => Raw.mass;

        /// <summary>From 0 to 1. Two discs bounce with the lesser of theirs.</summary>
        public double Restitution => Raw.restitution;

        /// <summary>What it collides with.</summary>
        public Filter Filter => new(Raw.layer, Raw.mask, Raw.group);

        /// <summary>
        /// Whether it reports the discs that enter and leave it, and never bounces.
        /// </summary>
        public bool Sensor => Raw.sensor != 0;

        // The library reads and writes a disc only if it begins with its size.
        internal static unsafe carom_disc Blank => new() { size = (nuint)sizeof(carom_disc) };
    }
}
