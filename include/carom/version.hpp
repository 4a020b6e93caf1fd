// Which Carom this is. Both texts are static, and end in a null character.
#pragma once

#include <string_view>

namespace carom {

/// Such as "0.1.0".
[[nodiscard]] std::string_view version() noexcept;

/// The vector instructions chosen for this processor, such as "AVX-512" or "AVX2". They change the
/// speed, never a result.
[[nodiscard]] std::string_view instruction_set() noexcept;

}  // namespace carom
