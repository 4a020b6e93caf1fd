// Turns exceptions into status codes, and keeps each thread's last error message.
#include "guard.hpp"

#include <array>
#include <carom/search.hpp>
#include <carom/validate.hpp>
#include <carom/version.hpp>
#include <new>
#include <string>

namespace carom::c {
namespace {

/// A fixed buffer, so that running out of memory can be reported too. Its size is a judgement: a
/// message is a sentence or two, and a longer one is cut short.
thread_local std::array<char, 512> message{};

carom_status fail(carom_status status, std::string_view text) noexcept {
  const std::size_t length = std::min(text.size(), message.size() - 1);
  *std::copy_n(text.begin(), length, message.begin()) = '\0';
  return status;
}

}  // namespace

carom_status guard(FunctionRef<void()> work) noexcept {
  try {
    work();
    return CAROM_OK;
  } catch (const InvalidInput& error) {
    return fail(CAROM_INVALID_INPUT, error.what());
  } catch (const TooManyPairs& error) {
    return fail(CAROM_TOO_MANY_PAIRS, error.what());
  } catch (const std::bad_alloc&) {
    return fail(CAROM_OUT_OF_MEMORY, "out of memory");
  } catch (const std::length_error&) {
    return fail(CAROM_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return fail(CAROM_FAILED, error.what());
  } catch (...) {
    return fail(CAROM_FAILED, "a callback threw an exception");
  }
}

void reject(std::string_view name, std::string_view cause) {
  throw InvalidInput(std::string(name).append(cause));
}

}  // namespace carom::c

const char* carom_error_message() { return carom::c::message.data(); }

const char* carom_version() { return carom::version().data(); }

const char* carom_instruction_set() { return carom::instruction_set().data(); }
