// The functions of Godot's C interface that the extension uses.
#pragma once

#include <gdextension_interface.h>

namespace carom::godot {

// clang-format off
#define CAROM_GODOT_FUNCTIONS(X) \
  X(ClassdbConstructObject2, classdb_construct_object2) \
  X(ClassdbGetMethodBind, classdb_get_method_bind) \
  X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
  X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant) \
  X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
  X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
  X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
  X(GetVariantToTypeConstructor, get_variant_to_type_constructor) \
  X(GlobalGetSingleton, global_get_singleton) \
  X(ObjectGetInstanceBinding, object_get_instance_binding) \
  X(ObjectGetInstanceFromId, object_get_instance_from_id) \
  X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) \
  X(ObjectSetInstance, object_set_instance) \
  X(ObjectSetInstanceBinding, object_set_instance_binding) \
  X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const) \
  X(PackedColorArrayOperatorIndexConst, packed_color_array_operator_index_const) \
  X(PackedFloat32ArrayOperatorIndexConst, packed_float32_array_operator_index_const) \
  X(PackedFloat64ArrayOperatorIndexConst, packed_float64_array_operator_index_const) \
  X(PackedInt32ArrayOperatorIndexConst, packed_int32_array_operator_index_const) \
  X(PackedInt64ArrayOperatorIndexConst, packed_int64_array_operator_index_const) \
  X(PackedVector2ArrayOperatorIndexConst, packed_vector2_array_operator_index_const) \
  X(PrintError, print_error) \
  X(RefSetObject, ref_set_object) \
  X(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len) \
  X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2) \
  X(StringToUtf8Chars, string_to_utf8_chars) \
  X(VariantCall, variant_call) \
  X(VariantConstruct, variant_construct) \
  X(VariantDestroy, variant_destroy) \
  X(VariantGet, variant_get) \
  X(VariantGetObjectInstanceId, variant_get_object_instance_id) \
  X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
  X(VariantGetType, variant_get_type) \
  X(VariantGetTypeName, variant_get_type_name) \
  X(VariantNewCopy, variant_new_copy) \
  X(VariantSet, variant_set) \
  X(VariantStringify, variant_stringify) \
  X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)
// clang-format on

struct Api {
#define CAROM_DECLARE(type, name) GDExtensionInterface##type name = nullptr;
  CAROM_GODOT_FUNCTIONS(CAROM_DECLARE)
#undef CAROM_DECLARE
  GDExtensionClassLibraryPtr library = nullptr;
};

/// The entry point fills it in.
inline Api api;

}  // namespace carom::godot
