#nullable enable
using System;
using Carom.Interop;

namespace Carom
{
    /// <summary>
    /// Names one disc for as long as it is in its world, in copies and saves too.
    /// </summary>
    public readonly struct Handle : IEquatable<Handle>
    {
        internal readonly carom_handle Raw;

        internal Handle(in carom_handle raw) => Raw = raw;

        /// <summary>Makes a handle, as for one that was stored.</summary>
        public Handle(uint index, uint generation) =>
            Raw = new carom_handle { index = index, generation = generation };

        /// <summary>Its slot.</summary>
        public uint Index => Raw.index;

        /// <summary>It tells apart those that have held the slot.</summary>
        public uint Generation => Raw.generation;

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(Handle a, Handle b) => a.Equals(b);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Handle a, Handle b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Handle other) => Index == other.Index && Generation == other.Generation;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Handle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Index, Generation);

        /// <inheritdoc/>
        public override string ToString() => $"{Index}:{Generation}";
    }

    /// <summary>Names one solid until it is removed, in copies too.</summary>
    public readonly struct SolidId : IEquatable<SolidId>
    {
        internal readonly carom_solid_id Raw;

        internal SolidId(in carom_solid_id raw) => Raw = raw;

        /// <summary>Makes an id. Wall i of a constructor is <c>new SolidId(i)</c>.</summary>
        public SolidId(uint index, uint generation = 0) =>
            Raw = new carom_solid_id { index = index, generation = generation };

        /// <summary>Its slot.</summary>
        public uint Index => Raw.index;

        /// <summary>It tells apart those that have held the slot.</summary>
        public uint Generation => Raw.generation;

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(SolidId a, SolidId b) => a.Equals(b);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(SolidId a, SolidId b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(SolidId other) => Index == other.Index && Generation == other.Generation;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is SolidId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Index, Generation);

        /// <inheritdoc/>
        public override string ToString() => $"{Index}:{Generation}";
    }

    /// <summary>The solid that a target belongs to.</summary>
    public readonly struct SolidPart
    {
        internal readonly carom_solid_part Raw;

        internal SolidPart(in carom_solid_part raw) => Raw = raw;

        /// <summary>The solid.</summary>
        public SolidId Solid => new(Raw.solid);

        /// <summary>Whether the target is one tile of a map.</summary>
        public bool IsTile => Raw.is_tile != 0;

        /// <summary>The tile's column, or 0.</summary>
        public int Column => (int)Raw.column;

        /// <summary>The tile's row, or 0.</summary>
        public int Row => (int)Raw.row;
    }
}
