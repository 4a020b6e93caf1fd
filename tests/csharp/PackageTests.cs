using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Carom;

static class PackageTests
{
    public static void TheRawStructsHaveClangsSizesAndOffsets() =>
        Carom.Interop.Layouts.Visit((what, found, clang) => Assert.Equal(clang, found, what));

    // Spans of them are passed to the library by a cast.
    public static void AStructThatWrapsARawOneHasNoOtherField()
    {
        const BindingFlags Any =
            BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;
        Type[] wrappers = typeof(Circle).Assembly.GetExportedTypes()
            .Where(type => type.GetField("Raw", Any) != null).ToArray();
        Assert.True(wrappers.Contains(typeof(WorldEvent)));
        foreach (Type type in wrappers) Assert.Equal(1, type.GetFields(Any).Length, type.Name);
    }

    public static void TheNativeLibraryIsThatOfThePackage()
    {
        Assert.Equal(Environment.GetEnvironmentVariable("CAROM_VERSION"), BuildInfo.Version);
        Assert.True(BuildInfo.InstructionSet.Length > 0);
    }

    public static void TheExamplesOfTheDocsPrintWhatTheySay()
    {
        TextWriter console = Console.Out;
        foreach ((Action run, string expected) in Examples.All)
        {
            using var output = new StringWriter();
            Console.SetOut(output);
            try
            {
                run();
            }
            finally
            {
                Console.SetOut(console);
            }
            Assert.Equal(expected, output.ToString());
        }
    }
}
