#include "gdextension/variant.hpp"

#include <new>
#include <stdexcept>

namespace carom::godot {
namespace {

/// Takes over the String that `make` constructs.
template <class Make>
std::string take_string(Make make) {
  void* string = nullptr;
  make(static_cast<void*>(&string));
  const void* native = static_cast<const void*>(&string);
  std::string text(api.string_to_utf8_chars(native, nullptr, 0), '\0');
  api.string_to_utf8_chars(native, text.data(), std::ssize(text));
  api.variant_get_ptr_destructor(type_of<std::string>)(static_cast<void*>(&string));
  return text;
}

}  // namespace

Text::Text(std::string_view text, Type type) : type_(type) {
  const char* letters = text.empty() ? "" : text.data();
  if (type == type_of<std::string>) {
    api.string_new_with_utf8_chars_and_len2(native(), letters, std::ssize(text));
  } else {
    api.string_name_new_with_utf8_chars_and_len(native(), letters, std::ssize(text));
  }
}

Text::~Text() { api.variant_get_ptr_destructor(type_)(native()); }

std::string type_name(Type type) {
  return take_string([&](void* string) { api.variant_get_type_name(type, string); });
}

Variant::Variant(const char* text)
    : Variant(from(type_of<std::string>, Text(text, type_of<std::string>).native())) {}

Variant Variant::zero(Type type) {
  Variant result;
  GDExtensionCallError error{};
  api.variant_construct(type, &result, nullptr, 0, &error);
  return result;
}

Variant Variant::from(Type type, const void* value) {
  if (type == GDEXTENSION_VARIANT_TYPE_NIL) return *static_cast<const Variant*>(value);
  Variant result;
  api.get_variant_from_type_constructor(type)(&result, const_cast<void*>(value));
  return result;
}

Variant Variant::packed(Type type, const void* values, std::size_t count, std::size_t width) {
  Variant array = zero(type);
  if (count == 0) return array;
  array.call("resize", {static_cast<std::int64_t>(count)});
  if (array.size() != count) throw std::bad_alloc();
  // The array is new, so nothing shares the memory that this writes to.
  std::memcpy(const_cast<void*>(array.first_element(type)), values, count * width);
  return array;
}

void* Variant::contents(Type expected) const {
  if (type() != expected)
    throw std::invalid_argument("expected " + type_name(expected) + ", not " + type_name(type()));
  return api.variant_get_ptr_internal_getter(expected)(const_cast<Variant*>(this));
}

const void* Variant::first_element(Type expected) const {
  const void* array = contents(expected);
  if (size() == 0) return nullptr;
  switch (expected) {
    case type_of<std::vector<std::byte>>:
      return api.packed_byte_array_operator_index_const(array, 0);
    case type_of<std::vector<std::int32_t>>:
      return api.packed_int32_array_operator_index_const(array, 0);
    case type_of<std::vector<std::int64_t>>:
      return api.packed_int64_array_operator_index_const(array, 0);
    case type_of<std::vector<float>>:
      return api.packed_float32_array_operator_index_const(array, 0);
    case type_of<std::vector<double>>:
      return api.packed_float64_array_operator_index_const(array, 0);
    case type_of<std::vector<Vector2>>:
      return api.packed_vector2_array_operator_index_const(array, 0);
    default:
      return api.packed_color_array_operator_index_const(array, 0);
  }
}

GDExtensionObjectPtr Variant::object() const {
  if (type() != GDEXTENSION_VARIANT_TYPE_OBJECT) return nullptr;
  return api.object_get_instance_from_id(api.variant_get_object_instance_id(this));
}

std::size_t Variant::size() const { return call("size").as<std::int64_t>(); }

std::string Variant::text() const {
  return take_string([&](void* string) { api.variant_stringify(this, string); });
}

Variant Variant::get(const Variant& key) const {
  Variant result;
  GDExtensionBool found = 0;
  api.variant_get(this, &key, &result, &found);
  return found ? result : Variant();
}

Variant Variant::call(std::string_view method, std::initializer_list<Variant> arguments) const {
  std::vector<GDExtensionConstVariantPtr> pointers;
  for (const Variant& argument : arguments) pointers.push_back(&argument);
  Variant result;
  GDExtensionCallError error{};
  api.variant_call(const_cast<Variant*>(this), Text(method).native(), pointers.data(),
                   std::ssize(pointers), &result, &error);
  if (error.error != GDEXTENSION_CALL_OK)
    throw std::runtime_error("Godot refused a call of " + std::string(method));
  return result;
}

Dictionary::Dictionary(std::initializer_list<std::pair<const char*, Variant>> entries)
    : Variant(zero(type_of<Dictionary>)) {
  for (const auto& [key, value] : entries) set(key, value);
}

void Dictionary::set(const char* key, const Variant& value) {
  const Variant name(key);
  GDExtensionBool done = 0;
  api.variant_set(this, &name, &value, &done);
}

}  // namespace carom::godot
