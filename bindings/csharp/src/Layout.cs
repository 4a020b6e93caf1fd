#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>Removes the overlaps from a layout of circles.</summary>
    public static unsafe class Layout
    {
        /// <summary>
        /// Moves circles a little, and small ones more than large, until none overlap.
        /// <c>positions</c> receives a centre for each slot. If no room is found, they are the best
        /// that were.
        /// </summary>
        public static Separation Separate(
            in Circles circles, Span<Vec2> positions, SeparateOptions options = default)
        {
            CheckLength(positions.Length, circles.Count, nameof(positions));
            carom_box box = options.Inside.GetValueOrDefault().Raw;
            carom_circle circle = options.InsideCircle.GetValueOrDefault().Raw;
            carom_separate_options raw = options.ToRaw(&box, &circle);
            carom_separation result;
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            fixed (Vec2* first = positions)
            {
                carom_circles view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                Check(carom_separate(&view, &raw, (carom_vec2*)first, &result));
            }
            return new(result);
        }
    }
}
