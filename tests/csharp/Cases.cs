using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Carom;
using Fields = System.Collections.Generic.Dictionary<string, object?>;

// Reads the corpus's cases, and converts between their values and Carom's. Names are matched
// without their case and their underscores.
static class Cases
{
    const BindingFlags Loosely =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase;

    static readonly Dictionary<(Type, string), PropertyInfo?> Properties = new();

    public static IEnumerable<Fields> Read(string path)
    {
        using var reader = new BinaryReader(new MemoryStream(File.ReadAllBytes(path)));
        while (reader.BaseStream.Position < reader.BaseStream.Length)
        {
            yield return (Fields)ReadValue(reader)!;
        }
    }

    static object? ReadValue(BinaryReader reader) => (char)reader.ReadByte() switch
    {
        'n' => null,
        't' => true,
        'f' => false,
        'd' => reader.ReadDouble(),
        's' => reader.ReadString().Replace("_", ""),
        '[' => Enumerable.Range(0, reader.ReadInt32()).Select(_ => ReadValue(reader)).ToArray(),
        _ => Enumerable.Range(0, reader.ReadInt32())
            .ToDictionary(_ => (string)ReadValue(reader)!, _ => ReadValue(reader)),
    };

    public static T As<T>(object? value) => (T)Convert(value, typeof(T))!;

    static object? Convert(object? value, Type type)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (value == null) return null;
        if (type.IsEnum) return Enum.Parse(type, (string)value, true);
        if (value is object?[] items)
        {
            Type element = type.GetElementType()!;
            var array = Array.CreateInstance(element, items.Length);
            for (int i = 0; i < items.Length; ++i) array.SetValue(Convert(items[i], element), i);
            return array;
        }
        if (value is not Fields fields) return System.Convert.ChangeType(value, type);
        if (type == typeof(Solid)) return ToSolid(fields);
        if (type.GetConstructors().FirstOrDefault() is ConstructorInfo constructor)
        {
            return constructor.Invoke(constructor.GetParameters().Select(each =>
                fields.TryGetValue(each.Name!.ToLowerInvariant(), out object? field)
                    ? Convert(field, each.ParameterType)
                    : each.Name == "filter" ? As<Filter>(fields) : each.DefaultValue).ToArray());
        }
        object options = Activator.CreateInstance(type)!;
        foreach ((string name, object? field) in fields)
        {
            PropertyInfo property = Property(type, name)!;
            property.SetValue(options, Convert(field, property.PropertyType));
        }
        return options;
    }

    static Solid ToSolid(Fields fields) => fields["type"] switch
    {
        "wall" => (Solid)As<Wall>(fields),
        "box" => As<Box>(fields),
        "ring" => As<Ring>(fields),
        "polygon" => new Polygon(As<Vec2[]>(fields["corners"])),
        _ => new Tiles(
            As<int>(fields["columns"]), As<int>(fields["rows"]), As<byte[]>(fields["grid"]),
            As<double>(fields["size"]), As<Vec2>(fields["origin"])),
    };

    static PropertyInfo? Property(Type type, string name)
    {
        if (Properties.TryGetValue((type, name), out PropertyInfo? known)) return known;
        return Properties[(type, name)] = type.GetProperty(name, Loosely);
    }

    // Numbers are the same only if their bits are, so 0 is not -0.
    public static bool Same(object? expected, object? found) => expected switch
    {
        _ when expected == null || found == null => expected == found,
        double number => BitConverter.DoubleToInt64Bits(number) ==
            BitConverter.DoubleToInt64Bits(System.Convert.ToDouble(found)),
        string word => word.Equals(found.ToString(), StringComparison.OrdinalIgnoreCase),
        object?[] items => found is IList list && list.Count == items.Length &&
            Enumerable.Range(0, items.Length).All(i => Same(items[i], list[i])),
        Fields fields => fields.All(field => Same(field.Value, Member(found, field.Key))),
        _ => expected.Equals(found),
    };

    static object? Member(object found, string name) => (found, name) switch
    {
        (Solid solid, "type") => solid.Shape.GetType().Name,
        (Solid solid, _) => Member(solid.Shape, name),
        (Polygon polygon, "corners") => polygon.Corners.ToArray(),
        (Tiles tiles, "grid") => tiles.Grid.ToArray(),
        (Crossings all, "points") => Enumerable.Range(0, all.Count).Select(i => all[i]).ToArray(),
        (Slide slide, "met") => Enumerable.Range(0, slide.Count).Select(i => slide[i]).ToArray(),
        (Disc disc, "layer" or "mask" or "group") => Member(disc.Filter, name),
        // A pair has the members of both its parts.
        (System.Runtime.CompilerServices.ITuple pair, _) =>
            Member(pair[Property(pair[0]!.GetType(), name) != null ? 0 : 1]!, name),
        _ => Property(found.GetType(), name)!.GetValue(found),
    };
}
