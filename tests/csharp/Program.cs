using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

// Runs each public method of each class whose name ends in Tests, but for the classes that the
// arguments name. No test framework is used, so that the same tests run on Mono with no download.
static class Program
{
    static int Main(string[] skipped)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests") && !skipped.Contains(type.Name))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
                ++failed;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests passed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}

static class Assert
{
    public static void Equal<T>(T expected, T found, string what = "the value")
    {
        if (!Equals(expected, found)) throw new Exception($"{what} is {found}, not {expected}");
    }

    public static void True(bool fact, string what = "the condition") => Equal(true, fact, what);

    public static void Throws<T>(string message, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            True(error.Message.Contains(message), $"whether '{error.Message}' has '{message}'");
            return;
        }
        throw new Exception($"nothing threw '{message}'");
    }
}
