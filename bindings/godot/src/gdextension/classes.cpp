#include "gdextension/classes.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace carom::godot {
namespace {

constexpr std::uint32_t usage_default = 6;
constexpr std::uint32_t usage_class_is_enum = 1U << 16;
constexpr std::uint32_t usage_nil_is_variant = 1U << 17;

/// Every call from Godot comes through here, and no exception leaves.
template <class Given>
Variant guarded_call(const Method& method, void* self, std::size_t count, Given given) noexcept {
  try {
    std::vector<Argument> arguments;
    arguments.reserve(method.parameters.size());
    for (const Parameter& parameter : method.parameters) {
      const std::size_t i = arguments.size();
      arguments.push_back({i < count ? given(i) : *parameter.fallback, parameter.name});
      if (!parameter.keys.empty()) check_keys(arguments.back(), parameter.keys);
    }
    return method.invoke(self, arguments.data());
  } catch (const std::bad_alloc&) {
    push_error(method.name, "out of memory");
  } catch (const std::exception& error) {
    push_error(method.owner + "." + method.name, error.what());
  }
  return method.failure();
}

void call_with_variants(void* data, void* self, const GDExtensionConstVariantPtr* arguments,
                        GDExtensionInt count, void* result, GDExtensionCallError* error) {
  const auto& method = *static_cast<const Method*>(data);
  const auto most = std::ssize(method.parameters);
  const auto least = std::count_if(method.parameters.begin(), method.parameters.end(),
                                   [](const Parameter& p) { return !p.fallback; });
  if (count < least || count > most) {
    error->error = count < least ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                 : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = static_cast<std::int32_t>(count < least ? least : most);
    return;
  }
  error->error = GDEXTENSION_CALL_OK;
  *static_cast<Variant*>(result) = guarded_call(method, self, count, [&](std::size_t i) {
    return *static_cast<const Variant*>(arguments[i]);
  });
}

/// Godot takes this way where it knows all the types. `result` already holds a value.
void call_with_pointers(void* data, void* self, const GDExtensionConstTypePtr* arguments,
                        void* result) {
  const auto& method = *static_cast<const Method*>(data);
  Variant value = guarded_call(method, self, method.types.size(), [&](std::size_t i) {
    if (arguments[i] == nullptr) return Variant();
    return Variant::from(method.types[i].type, arguments[i]);
  });
  if (!method.result) return;
  const Type type = method.result->type;
  if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
    *static_cast<Variant*>(result) = std::move(value);
  } else if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
    api.ref_set_object(result, value.object());
  } else {
    if (const auto destroy = api.variant_get_ptr_destructor(type)) destroy(result);
    api.get_variant_to_type_constructor(type)(result, &value);
  }
}

void register_method(Method& method) {
  if (method.parameters.size() != method.types.size())
    throw std::logic_error(std::string(method.name) + " does not name each of its parameters");
  std::deque<Text> texts;
  const auto property = [&](const char* name, TypeInfo info) {
    std::uint32_t usage = usage_default;
    if (info.type == GDEXTENSION_VARIANT_TYPE_NIL) usage |= usage_nil_is_variant;
    if (info.type == type_of<std::int64_t> && info.name != nullptr) usage |= usage_class_is_enum;
    return GDExtensionPropertyInfo{info.type,
                                   texts.emplace_back(name).native(),
                                   texts.emplace_back(info.name ? info.name : "").native(),
                                   0,
                                   texts.emplace_back("", type_of<std::string>).native(),
                                   usage};
  };
  std::vector<GDExtensionPropertyInfo> parameters;
  std::vector<GDExtensionVariantPtr> defaults;
  for (Parameter& parameter : method.parameters) {
    parameters.push_back(property(parameter.name, method.types[parameters.size()]));
    if (parameter.fallback) defaults.push_back(&*parameter.fallback);
  }
  // Without this, bindings for other languages would take an int or a float for 32 bits.
  const auto width = [](Type type) {
    if (type == type_of<double>) return GDEXTENSION_METHOD_ARGUMENT_METADATA_REAL_IS_DOUBLE;
    return type == type_of<std::int64_t> ? GDEXTENSION_METHOD_ARGUMENT_METADATA_INT_IS_INT64
                                         : GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE;
  };
  std::vector<GDExtensionClassMethodArgumentMetadata> widths(parameters.size());
  for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = width(parameters[i].type);
  GDExtensionPropertyInfo result = property("", method.result.value_or(TypeInfo{}));
  const GDExtensionClassMethodInfo info{
      .name = texts.emplace_back(method.name).native(),
      .method_userdata = &method,
      .call_func = call_with_variants,
      .ptrcall_func = call_with_pointers,
      .method_flags = static_cast<std::uint32_t>(
          GDEXTENSION_METHOD_FLAG_NORMAL | (method.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0)),
      .has_return_value = method.result.has_value(),
      .return_value_info = &result,
      .return_value_metadata = width(result.type),
      .argument_count = static_cast<std::uint32_t>(parameters.size()),
      .arguments_info = parameters.data(),
      .arguments_metadata = widths.data(),
      .default_argument_count = static_cast<std::uint32_t>(defaults.size()),
      .default_arguments = defaults.data()};
  api.classdb_register_extension_class_method(api.library, Text(method.owner).native(), &info);
}

void notify_postinitialize(GDExtensionObjectPtr object) {
  constexpr GDExtensionInt signature_hash = 4023243586;
  static const GDExtensionMethodBindPtr notification = api.classdb_get_method_bind(
      Text("Object").native(), Text("notification").native(), signature_hash);
  const std::int64_t postinitialize = 0;
  const bool reversed = false;
  const GDExtensionConstTypePtr arguments[] = {&postinitialize, &reversed};
  api.object_method_bind_ptrcall(notification, object, arguments, nullptr);
}

GDExtensionObjectPtr create_object(void* data, GDExtensionBool notify) {
  const auto& info = *static_cast<const ClassInfo*>(data);
  void* self = nullptr;
  try {
    self = info.create();
  } catch (const std::exception& error) {
    push_error(info.name, error.what());
    return nullptr;
  }
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  GDExtensionObjectPtr object = api.classdb_construct_object2(Text("RefCounted").native());
  api.object_set_instance(object, Text(info.name).native(), self);
  api.object_set_instance_binding(object, info.token, self, &no_callbacks);
  if (notify) notify_postinitialize(object);
  return object;
}

}  // namespace

void Argument::fail(const std::string& cause) const {
  throw std::invalid_argument(name + " " + cause);
}

void Argument::fail_type(const std::string& expected) const {
  std::string found = value.is_nil() ? "null" : type_name(value.type());
  if (value.object() != nullptr) {
    found = value.call("get_class").text();
  } else if (value.type() == GDEXTENSION_VARIANT_TYPE_OBJECT) {
    found = "a null or freed object";
  }
  fail("must be " + expected + ", not " + found);
}

void check_keys(const Argument& options, const std::vector<Key>& allowed) {
  if (!options.value.is<Dictionary>()) options.fail_type("a Dictionary");
  if (options.value.size() == 0) return;
  const Variant keys = options.value.call("keys");
  for (std::uint32_t i = 0, count = static_cast<std::uint32_t>(keys.size()); i < count; ++i) {
    const std::string key = keys.get(i).text();
    if (std::any_of(allowed.begin(), allowed.end(), [&](Key k) { return k.name == key; })) continue;
    std::string message = "has the unknown key \"" + key + "\". It takes:";
    for (const Key& known : allowed) message.append(" ").append(known.name);
    options.fail(message);
  }
}

void push_error(const std::string& place, const char* message) noexcept {
  api.print_error((place + ": " + message).c_str(), place.c_str(), "Carom", 0, 0);
}

Variant instantiate(const char* name) {
  GDExtensionObjectPtr class_db = api.global_get_singleton(Text("ClassDB").native());
  Variant object = Variant::from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&class_db))
                       .call("instantiate", {name});
  if (object.object() == nullptr) throw std::bad_alloc();
  return object;
}

void register_class(ClassInfo& info) {
  GDExtensionClassCreationInfo5 creation{};
  creation.is_abstract = info.create == nullptr;
  creation.is_exposed = 1;
  creation.class_userdata = &info;
  if (info.create != nullptr) creation.create_instance_func = create_object;
  creation.free_instance_func = [](void* data, void* self) {
    static_cast<const ClassInfo*>(data)->destroy(self);
  };
  const Text name(info.name);
  api.classdb_register_extension_class5(api.library, name.native(), Text("RefCounted").native(),
                                        &creation);
  for (const Constant& constant : info.constants) {
    api.classdb_register_extension_class_integer_constant(
        api.library, name.native(), Text(constant.enumeration).native(),
        Text(constant.name).native(), constant.value, 0);
  }
  for (Method& method : info.methods) register_method(method);
}

}  // namespace carom::godot
