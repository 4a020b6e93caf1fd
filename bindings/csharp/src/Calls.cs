#nullable enable
using System;
using System.Runtime.InteropServices;
using static Carom.Interop.Native;

namespace Carom
{
    // What the calls of the native library share.
    //
    // Each public shape or result holds its C struct as its only field. So it has the same layout,
    // and a span of them is passed by casting its address.
    internal static unsafe class Calls
    {
        public const double Forever = double.PositiveInfinity;

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static void Check(int status)
        {
            if (status == CAROM_OK) return;
            string message = Text(carom_error_message());
            throw status switch
            {
                CAROM_INVALID_INPUT => new InvalidInputException(message),
                CAROM_TOO_MANY_PAIRS => new TooManyPairsException(message),
                CAROM_OUT_OF_MEMORY => new InsufficientMemoryException(message),
                _ => new InvalidOperationException(message),
            };
        }

        public static int ToInt(nuint count) => checked((int)count);

        public static uint Unsigned(int value, string name) =>
            value >= 0 ? (uint)value : throw new InvalidInputException($"{name} is negative");

        public static void CheckLength(int length, int wanted, string name)
        {
            if (length == wanted) return;
            throw new InvalidInputException($"{name} has {length} elements, but needs {wanted}");
        }

        // In Debian's Mono, the indexer and GetPinnableReference of ReadOnlySpan do not have the
        // signatures of .NET Standard, and calling either fails. So the package reads one only
        // through these two, and returns its lists as Span.
        public static ref T First<T>(ReadOnlySpan<T> span) => ref MemoryMarshal.GetReference(span);

        public static T Item<T>(ReadOnlySpan<T> span, int i) => First(span.Slice(i, 1));

        // The start of a buffer that is kept from call to call, and replaced if it is too small.
        public static Span<T> Reserve<T>(ref T[]? buffer, int count)
        {
            if (buffer == null || buffer.Length < count)
            {
                buffer = new T[Math.Max(count, 2 * (buffer?.Length ?? 32))];
            }
            return buffer.AsSpan(0, count);
        }

        // Copies a list out of the library's memory, so that no span of it can outlive that memory.
        public static Span<T> CopyOut<T>(void* items, nuint count, ref T[]? buffer)
            where T : unmanaged
        {
            Span<T> copy = Reserve(ref buffer, ToInt(count));
            new ReadOnlySpan<T>(items, copy.Length).CopyTo(copy);
            return copy;
        }

        public delegate int ByteLister(byte* bytes, nuint capacity, nuint* count);

        public static byte[] ReadBytes(ByteLister list)
        {
            nuint count;
            Check(list(null, 0, &count));
            var bytes = new byte[ToInt(count)];
            fixed (byte* first = bytes) Check(list(first, count, &count));
            return bytes;
        }

        public delegate int ShapeLister(
            void* shapes, uint* layers, uint* masks, uint* groups, nuint capacity, nuint* count);

        public static (T, Filter)[] ReadShapes<T>(ShapeLister list) where T : unmanaged
        {
            nuint count;
            Check(list(null, null, null, null, 0, &count));
            int n = ToInt(count);
            var shapes = new T[n];
            uint[] layers = new uint[n], masks = new uint[n], groups = new uint[n];
            fixed (T* first = shapes)
            fixed (uint* layer = layers, mask = masks, group = groups)
            {
                Check(list(first, layer, mask, group, count, &count));
            }
            var all = new (T, Filter)[n];
            for (int i = 0; i < n; ++i)
            {
                all[i] = (shapes[i], new Filter(layers[i], masks[i], groups[i]));
            }
            return all;
        }
    }

    // Keeps a native object from being freed, by Dispose or by the finaliser, while a list that it
    // owns is copied. During a call itself, the runtime does that.
    internal readonly ref struct Lease
    {
        private readonly SafeHandle handle;

        public Lease(SafeHandle handle)
        {
            bool taken = false;
            handle.DangerousAddRef(ref taken);
            this.handle = handle;
        }

        public void Dispose() => handle.DangerousRelease();
    }
}
