// Scratch memory that is kept between calls, so that a warm call does not allocate.
#pragma once

#include <cstddef>
#include <memory>

namespace carom {

/// Scratch memory that only grows, and is never initialised.
template <class T>
class Buffer {
 public:
  /// Room for `count` elements. Growing loses the contents.
  T* reserve(std::size_t count) {
    if (count > capacity_) {
      capacity_ = 0;
      data_.reset();
      // The slack spares a crowd that changes a little from tick to tick from growing it again.
      data_.reset(new T[count + count / 8]);  // NOLINT(modernize-make-unique): that would zero it
      capacity_ = count + count / 8;
    }
    return data_.get();
  }

 private:
  std::unique_ptr<T[]> data_;
  std::size_t capacity_ = 0;
};

}  // namespace carom
