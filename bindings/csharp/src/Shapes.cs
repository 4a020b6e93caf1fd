#nullable enable
using System;
using System.Numerics;
using Carom.Interop;

namespace Carom
{
    /// <summary>A point or a vector.</summary>
    public readonly struct Vec2 : IEquatable<Vec2>
    {
        internal readonly carom_vec2 Raw;

        internal Vec2(in carom_vec2 raw) => Raw = raw;

        /// <summary>Makes a vector.</summary>
        public Vec2(double x, double y) =>
            Raw = new carom_vec2 { x = x, y = y };

        /// <summary>The first coordinate.</summary>
        public double X => Raw.x;

        /// <summary>The second coordinate.</summary>
        public double Y => Raw.y;

        /// <summary>Widens both coordinates, exactly.</summary>
        public static implicit operator Vec2(Vector2 vector) => new(vector.X, vector.Y);

        /// <summary>Rounds both coordinates to floats.</summary>
        public static explicit operator Vector2(Vec2 vector) =>
            new((float)vector.X, (float)vector.Y);

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(Vec2 a, Vec2 b) => a.Equals(b);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Vec2 a, Vec2 b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Vec2 other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vec2 other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>
    /// A circle, whose centre is at (x + vx t, y + vy t) at time t. Calls about the present ignore
    /// the velocity.
    /// </summary>
    public readonly struct Circle
    {
        internal readonly carom_circle Raw;

        internal Circle(in carom_circle raw) => Raw = raw;

        /// <summary>Makes a circle, which by default is at rest.</summary>
        public Circle(double x, double y, double r, double vx = 0, double vy = 0) =>
            Raw = new carom_circle { x = x, y = y, r = r, vx = vx, vy = vy };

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
    }

    /// <summary>
    /// A circle that accelerates, grows and stops. With s = min(t, stop), its centre at time t is
    /// (x, y) + (vx, vy) s + (ax, ay) s²/2, and its radius is r + growth s.
    /// </summary>
    public readonly struct Trajectory
    {
        internal readonly carom_trajectory Raw;

        internal Trajectory(in carom_trajectory raw) => Raw = raw;

        /// <summary>Makes a trajectory, which by default never stops.</summary>
        public Trajectory(
            double x, double y, double r, double vx = 0, double vy = 0, double ax = 0,
            double ay = 0, double growth = 0, double stop = double.PositiveInfinity) =>
            Raw = new carom_trajectory
            {
                x = x,
                y = y,
                r = r,
                vx = vx,
                vy = vy,
                ax = ax,
                ay = ay,
                growth = growth,
                stop = stop,
            };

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

        /// <summary>The acceleration along x.</summary>
        public double Ax => Raw.ax;

        /// <summary>The acceleration along y.</summary>
        public double Ay => Raw.ay;

        /// <summary>How fast the radius changes. The radius must never fall below 0.</summary>
        public double Growth => Raw.growth;

        /// <summary>The time from which it stays as it is.</summary>
        public double Stop => Raw.stop;

        /// <summary>The same motion, in a straight line.</summary>
        public static implicit operator Trajectory(Circle circle) =>
            new(circle.X, circle.Y, circle.R, circle.Vx, circle.Vy);
    }

    /// <summary>A resting segment with round ends.</summary>
    public readonly struct Wall
    {
        internal readonly carom_wall Raw;

        internal Wall(in carom_wall raw) => Raw = raw;

        /// <summary>Makes a wall, which by default has no thickness.</summary>
        public Wall(double x1, double y1, double x2, double y2, double r = 0) =>
            Raw = new carom_wall { x1 = x1, y1 = y1, x2 = x2, y2 = y2, r = r };

        /// <summary>The first end's x.</summary>
        public double X1 => Raw.x1;

        /// <summary>The first end's y.</summary>
        public double Y1 => Raw.y1;

        /// <summary>The second end's x.</summary>
        public double X2 => Raw.x2;

        /// <summary>The second end's y.</summary>
        public double Y2 => Raw.y2;

        /// <summary>The thickness on each side.</summary>
        public double R => Raw.r;
    }

    /// <summary>A filled rectangle along the axes.</summary>
    public readonly struct Box
    {
        internal readonly carom_box Raw;

        internal Box(in carom_box raw) => Raw = raw;

        /// <summary>Makes a box from two corners, the lesser first.</summary>
        public Box(double x0, double y0, double x1, double y1) =>
            Raw = new carom_box { x0 = x0, y0 = y0, x1 = x1, y1 = y1 };

        /// <summary>The least x.</summary>
        public double X0 => Raw.x0;

        /// <summary>The least y.</summary>
        public double Y0 => Raw.y0;

        /// <summary>The greatest x.</summary>
        public double X1 => Raw.x1;

        /// <summary>The greatest y.</summary>
        public double Y1 => Raw.y1;
    }

    /// <summary>
    /// A round, hollow wall of no thickness, which is met from inside or outside.
    /// </summary>
    public readonly struct Ring
    {
        internal readonly carom_ring Raw;

        internal Ring(in carom_ring raw) => Raw = raw;

        /// <summary>Makes a ring.</summary>
        public Ring(double x, double y, double r) =>
            Raw = new carom_ring { x = x, y = y, r = r };

        /// <summary>The centre's x.</summary>
        public double X => Raw.x;

        /// <summary>The centre's y.</summary>
        public double Y => Raw.y;

        /// <summary>The radius.</summary>
        public double R => Raw.r;
    }

    /// <summary>
    /// Two shapes collide if each one's layer shares a bit with the other's mask, and they are not
    /// in the same non-zero group.
    /// </summary>
    public readonly struct Filter
    {
        internal readonly carom_filter Raw;

        internal Filter(in carom_filter raw) => Raw = raw;

        /// <summary>
        /// Makes a filter. Give it at least one argument: C# makes <c>new Filter()</c> all zeros,
        /// which is a dead slot.
        /// </summary>
        public Filter(uint layer = 1, uint mask = uint.MaxValue, uint group = 0) =>
            Raw = new carom_filter { layer = layer, mask = mask, group = group };

        /// <summary>Bits that say what the shape is. Layer 0 marks a dead slot.</summary>
        public uint Layer => Raw.layer;

        /// <summary>The layers that it collides with.</summary>
        public uint Mask => Raw.mask;

        /// <summary>Shapes in the same non-zero group never collide.</summary>
        public uint Group => Raw.group;

        internal static carom_filter OrDefault(Filter? filter) => (filter ?? new Filter(1)).Raw;
    }
}
