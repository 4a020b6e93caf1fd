#nullable enable
using System;
using System.Runtime.InteropServices;
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>Picks one field of a struct: <c>(in Unit u) =&gt; ref u.Position.X</c>.</summary>
    public delegate ref readonly TField FieldSelector<T, TField>(in T item);

    /// <summary>
    /// One number for each circle, read in place from your own memory. A constant converts to a
    /// column, and so does an array or span of floats, doubles or unsigned integers. The default
    /// value is a column that is left out.
    /// </summary>
    public readonly unsafe ref struct Column
    {
        private readonly ReadOnlySpan<byte> bytes;
        private readonly double constant;
        private readonly int length;
        private readonly int stride;
        private readonly int type;

        private Column(
            ReadOnlySpan<byte> bytes, int length, int stride, int type, double constant = 0)
        {
            this.bytes = bytes;
            this.length = length;
            this.stride = stride;
            this.type = type;
            this.constant = constant;
        }

        // Null for a constant, and for a column that is left out.
        internal int? Length => stride == 0 ? null : length;

        /// <summary>
        /// A column of one field of your structs: <c>Column.Of(units, (in Unit u) =&gt; ref
        /// u.Radius)</c>. The field is a float or a double or, for a filter or an id, an integer or
        /// enum of up to 32 bits.
        /// </summary>
        public static Column Of<T, TField>(ReadOnlySpan<T> items, FieldSelector<T, TField> field)
            where T : unmanaged
            where TField : unmanaged
        {
            if (field == null) throw new ArgumentNullException(nameof(field));
            T sample = default;
            long offset;
            fixed (TField* address = &field(in sample)) offset = (byte*)address - (byte*)&sample;
            if (offset < 0 || offset > sizeof(T) - sizeof(TField))
            {
                throw new InvalidInputException(
                    "field must return a field of the struct it is given");
            }
            return At(items, (int)offset, TypeOf<TField>());
        }

        /// <summary>The same value for every circle.</summary>
        public static implicit operator Column(double value) =>
            new(default, 0, 0, CAROM_DOUBLE, value);

        /// <summary>A column of an array's elements.</summary>
        public static implicit operator Column(double[] values) =>
            At<double>(values, 0, CAROM_DOUBLE);

        /// <summary>A column of an array's elements.</summary>
        public static implicit operator Column(float[] values) => At<float>(values, 0, CAROM_FLOAT);

        /// <summary>A column of an array's elements.</summary>
        public static implicit operator Column(uint[] values) => At<uint>(values, 0, CAROM_UINT32);

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(Span<double> values) => (ReadOnlySpan<double>)values;

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(Span<float> values) => (ReadOnlySpan<float>)values;

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(Span<uint> values) => (ReadOnlySpan<uint>)values;

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(ReadOnlySpan<double> values) =>
            At(values, 0, CAROM_DOUBLE);

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(ReadOnlySpan<float> values) =>
            At(values, 0, CAROM_FLOAT);

        /// <summary>A column of a span's elements.</summary>
        public static implicit operator Column(ReadOnlySpan<uint> values) =>
            At(values, 0, CAROM_UINT32);

        internal static Column At<T>(ReadOnlySpan<T> items, int offset, int type)
            where T : unmanaged =>
            new(MemoryMarshal.AsBytes(items).Slice(items.IsEmpty ? 0 : offset), items.Length,
                sizeof(T), type);

        // What `fixed` pins. A constant is read from the column itself, which as a ref struct is on
        // the stack. So apply `fixed` to a variable that outlasts the call, and never to a
        // temporary copy.
        internal ref readonly byte GetPinnableReference()
        {
            if (stride != 0 || type == 0) return ref Calls.First(bytes);
            fixed (double* value = &constant) return ref *(byte*)value;
        }

        // C# converts the 2 in `layer: 2` to a double, where the library wants an integer.
        internal Column AsIntegers(string name)
        {
            if (stride != 0 || type != CAROM_DOUBLE) return this;
            if (!(constant >= 0 && constant <= uint.MaxValue && constant % 1 == 0))
            {
                throw new InvalidInputException($"{name} is not an unsigned integer of 32 bits");
            }
            double bits = 0;
            *(uint*)&bits = (uint)constant;
            return new Column(default, 0, 0, CAROM_UINT32, bits);
        }

        // The library cannot see how long a column is, so this check keeps its reads within bounds.
        internal carom_column ToRaw(byte* pinned, int count, string view, string name)
        {
            if (stride != 0 && length != count) Calls.CheckLength(length, count, $"{view}.{name}");
            return new carom_column { first = pinned, stride = stride, type = type };
        }

        private static int TypeOf<TField>() => Type.GetTypeCode(typeof(TField)) switch
        {
            TypeCode.Double => CAROM_DOUBLE,
            TypeCode.Single => CAROM_FLOAT,
            TypeCode.UInt32 or TypeCode.Int32 => CAROM_UINT32,
            TypeCode.UInt16 or TypeCode.Int16 => CAROM_UINT16,
            TypeCode.Byte or TypeCode.SByte => CAROM_UINT8,
            _ => throw new InvalidInputException(
                $"field is {typeof(TField)}, not a float, a double or a small integer"),
        };
    }
}
