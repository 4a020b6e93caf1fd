#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using Carom.Interop;

namespace Carom
{
    // IL2CPP can give native code only a static method that has an attribute of this name.
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }

    // Lets the library call the caller's delegates during one call. An exception must not unwind
    // through native frames, so it is caught, and thrown again once the library has returned.
    internal sealed unsafe class Callbacks : IDisposable
    {
        // These fields keep the delegates alive for as long as their addresses are in use.
        private static readonly EventCallback EventDelegate = OnEvent;
        private static readonly PauseCallback PauseDelegate = ShouldPause;
        private static readonly JobsCallback JobsDelegate = RunJobs;
        private static readonly IntPtr EventAddress =
            Marshal.GetFunctionPointerForDelegate(EventDelegate);
        private static readonly IntPtr PauseAddress =
            Marshal.GetFunctionPointerForDelegate(PauseDelegate);
        private static readonly IntPtr JobsAddress =
            Marshal.GetFunctionPointerForDelegate(JobsDelegate);

        // One instance is used again and again, so that a tick allocates none.
        [ThreadStatic]
        private static Callbacks? spare;

        private GCHandle self;
        private AdvanceOptions advance;
        private Action<int, Action<int>>? runJobs;
        private ExceptionDispatchInfo? error;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte EventCallback(IntPtr user, carom_event* raw);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte PauseCallback(IntPtr user);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void JobsCallback(IntPtr user, nuint count, IntPtr job, IntPtr context);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Job(IntPtr context, nuint index);

        // Null if the options have no callback.
        public static Callbacks? Attach(in AdvanceOptions options, ref carom_advance_options raw)
        {
            if (options.OnEvent == null && options.ShouldPause == null) return null;
            Callbacks callbacks = Take();
            callbacks.advance = options;
            raw.user = (void*)GCHandle.ToIntPtr(callbacks.self);
            if (options.OnEvent != null) raw.on_event = EventAddress;
            if (options.ShouldPause != null) raw.should_pause = PauseAddress;
            return callbacks;
        }

        public static Callbacks? Attach(in SearchOptions options, ref carom_search_options raw)
        {
            if (options.RunJobs == null) return null;
            Callbacks callbacks = Take();
            callbacks.runJobs = options.RunJobs;
            raw.user = (void*)GCHandle.ToIntPtr(callbacks.self);
            raw.run_jobs = JobsAddress;
            return callbacks;
        }

        public void Rethrow() => error?.Throw();

        public void Dispose()
        {
            self.Free();
            advance = default;
            runJobs = null;
            error = null;
            spare = this;
        }

        private static Callbacks Take()
        {
            Callbacks callbacks = spare ?? new Callbacks();
            spare = null;
            callbacks.self = GCHandle.Alloc(callbacks);
            return callbacks;
        }

        private static Callbacks At(IntPtr user) => (Callbacks)GCHandle.FromIntPtr(user).Target;

        [MonoPInvokeCallback(typeof(EventCallback))]
        private static byte OnEvent(IntPtr user, carom_event* raw)
        {
            Callbacks callbacks = At(user);
            try
            {
                return callbacks.advance.OnEvent!(new WorldEvent(*raw)) ? (byte)1 : (byte)0;
            }
            catch (Exception exception)
            {
                callbacks.error ??= ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(PauseCallback))]
        private static byte ShouldPause(IntPtr user)
        {
            Callbacks callbacks = At(user);
            try
            {
                return callbacks.advance.ShouldPause!() ? (byte)1 : (byte)0;
            }
            catch (Exception exception)
            {
                callbacks.error ??= ExceptionDispatchInfo.Capture(exception);
                return 1;
            }
        }

        // Each job runs exactly once before this returns, even if the job system throws, skips one
        // or calls one late. Anything else would corrupt the search's memory.
        [MonoPInvokeCallback(typeof(JobsCallback))]
        private static void RunJobs(IntPtr user, nuint count, IntPtr address, IntPtr context)
        {
            Callbacks callbacks = At(user);
            Job job = Marshal.GetDelegateForFunctionPointer<Job>(address);
            var done = new bool[(int)count];
            object[] locks = Array.ConvertAll(done, _ => new object());
            void RunOnce(int i)
            {
                lock (locks[i])
                {
                    if (!done[i]) job(context, (nuint)i);
                    done[i] = true;
                }
            }
            try
            {
                callbacks.runJobs!(done.Length, RunOnce);
            }
            catch (Exception exception)
            {
                callbacks.error ??= ExceptionDispatchInfo.Capture(exception);
            }
            for (int i = 0; i < done.Length; ++i) RunOnce(i);
        }
    }
}
