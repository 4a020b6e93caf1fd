// cmake/Flags.cmake has MSVC read this before each source. Under /fp:precise, MSVC fuses a multiply
// with an add before Visual Studio 2022, and since then if a parent project passes /fp:contract.
// No flag turns that off.
#pragma once

#pragma fp_contract(off)
