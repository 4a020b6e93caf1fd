#nullable enable
using System;

namespace Carom
{
    /// <summary>
    /// Input that Carom refuses. The message names the element, the field and the cause, as in
    /// "circles[7].r is negative".
    /// </summary>
    public sealed class InvalidInputException : ArgumentException
    {
        /// <summary>Makes the exception.</summary>
        public InvalidInputException(string message) : base(message) { }
    }

    /// <summary>A search, or a crowd's step, found more pairs than its options allow.</summary>
    public sealed class TooManyPairsException : Exception
    {
        /// <summary>Makes the exception.</summary>
        public TooManyPairsException(string message) : base(message) { }
    }
}
