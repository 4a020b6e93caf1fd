#nullable enable
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>What to quote in a bug report.</summary>
    public static unsafe class BuildInfo
    {
        /// <summary>The native library's version, such as "0.1.0".</summary>
        public static string Version => Calls.Text(carom_version());

        /// <summary>The vector instructions chosen for this processor, such as "AVX2".</summary>
        public static string InstructionSet => Calls.Text(carom_instruction_set());
    }
}
