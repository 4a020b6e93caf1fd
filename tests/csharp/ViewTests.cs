using System;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;
using Carom;

// Reading the caller's own memory, and refusing what would be read out of bounds.
static class ViewTests
{
    enum Team : byte { Red = 1, Blue = 2 }

    struct Unit
    {
        public bool Alive;
        public Vector2 Position;
        public double Radius;
        public Team Team;
        public short Enemies;
        public int Owner;
    }

    static readonly Circle[] Two = { new(0, 0, 1), new(2, 0, 1) };
    static readonly float Elsewhere = 1;

    static string Text(ReadOnlySpan<Pair> pairs) =>
        string.Join(" ", pairs.ToArray().Select(pair => $"{pair.A}-{pair.B}"));

    static void Refuses(string message, Action action) =>
        Assert.Throws<InvalidInputException>(message, action);

    public static void FieldsOfEveryWidthAreReadInPlace()
    {
        static Unit At(float x, Team team, int owner) => new()
        {
            Alive = true,
            Position = new Vector2(x, 7),
            Radius = 1,
            Team = team,
            Enemies = (short)(3 - (int)team),
            Owner = owner,
        };
        Unit[] units =
            { At(0, Team.Red, 9), At(1, Team.Red, 0), At(2, Team.Blue, 9), At(3, Team.Blue, 0) };
        var circles = new Circles(
            Column.Of(units, (in Unit u) => ref u.Position.X),
            Column.Of(units, (in Unit u) => ref u.Position.Y),
            Column.Of(units, (in Unit u) => ref u.Radius),
            filters: new Filters(
                Column.Of(units, (in Unit u) => ref u.Team),
                Column.Of(units, (in Unit u) => ref u.Enemies),
                Column.Of(units, (in Unit u) => ref u.Owner)));
        using var searcher = new Searcher();
        Assert.Equal("1-2 1-3", Text(searcher.FindCollisions(circles)));
        // The view follows both an edit and the collector's moving of the array.
        units[3].Position.X = 2;
        GC.Collect();
        Assert.Equal("0-3 1-2 1-3", Text(searcher.FindCollisions(circles)));
    }

    public static void ConstantsAndEmptySpansAreColumns()
    {
        using var searcher = new Searcher();
        Span<float> xs = stackalloc float[] { 0, 1, 5 };
        Assert.Equal("0-1", Text(searcher.FindCollisions(new Circles(xs, 3, 0.5))));
        Assert.Equal("0-1", Text(searcher.FindCollisions(new Circles(3, xs, 0.5))));
        Assert.Equal("0-1", Text(searcher.FindCollisions(new Circles(Two, new Filters(2, 6)))));
        Assert.Equal("", Text(searcher.FindCollisions(new Circles(Two, new Filters(2, 5)))));
        Column none = Column.Of(Array.Empty<Unit>(), (in Unit u) => ref u.Radius);
        Assert.Equal("", Text(searcher.FindCollisions(new Circles(none, none, none))));
    }

    public static void ErrorsNameTheElement()
    {
        using var searcher = new Searcher();
        Circle[] bad = { new(0, 0, 1), new(2, 0, -1) };
        Refuses("circles[1].r is negative", () => searcher.FindCollisions(bad));
        Refuses("b.x is NaN", () => Pairs.Collides(Two[0], new Circle(double.NaN, 0, 1)));
        Refuses("layer is not an unsigned integer", () => _ = new Filters(layer: 0.5));
        Refuses("not a constant", () => _ = new Circles(1, 2, 3));
        Refuses("must return a field", () => Column.Of(new Unit[1], (in Unit u) => ref Elsewhere));
        Refuses("System.Boolean", () => Column.Of(new Unit[1], (in Unit u) => ref u.Alive));
        Assert.Throws<TooManyPairsException>(
            "pairs", () => searcher.FindCollisions(Two, new SearchOptions { MaxPairs = 0 }));
    }

    public static void SpansOfTheWrongLengthAreRefused()
    {
        using var index = new SpatialIndex();
        using var crowd = new Crowd();
        using var world = new World();
        const string Short = " has 1 elements, but needs 2";
        var one = new Vec2[1];
        Refuses("circles.y" + Short, () =>
            index.SetCircles(new Circles(new float[2], new float[1], 1)));
        Refuses("mask" + Short, () =>
            index.SetCircles(new Circles(Two, new Filters(1, new uint[1]))));
        Refuses("moves" + Short, () => crowd.Step(Two, one, null, new Vec2[2]));
        Refuses("positions" + Short, () => crowd.Step(Two, new Vec2[2], null, one));
        Refuses("options.mass" + Short, () =>
            crowd.Step(Two, new Vec2[2], null, new Vec2[2], new() { Mass = new float[1] }));
        Refuses("positions" + Short, () => Layout.Separate(Two, one));
        Refuses("results" + Short, () => index.FirstHits(Two, new CastHit[1]));
        Refuses("alreadyHit", () =>
            index.FirstHits(Two, new CastHit[2], 1, default, new Target[3]));
        Refuses("velocities" + Short, () => world.SetVelocities(new Handle[2], one));
        Refuses("handles" + Short, () => world.AddDiscs(new Disc[2], new Handle[1]));
        Refuses("grid" + Short, () => _ = new Tiles(2, 1, new byte[1]));
        Refuses("slot is negative", () => index.RemoveCircle(-1));
        Refuses("out", () => Batch.Collides(Two, Two, new bool[1]));
    }

    public static void ABatchWritesOneBoolForEachRow()
    {
        var found = new bool[2];
        Batch.Collides(new Circle[] { new(3.5, 0, 1) }, Two, found);
        Assert.Equal((false, true), (found[0], found[1]));
    }

    public static void QueriesIgnoreWhatTheyAreTold()
    {
        using var index = new SpatialIndex(Two, new Wall[] { new(9, -1, 9, 1) });
        Circle ray = new(-5, 0, 0, vx: 1);
        Target first = new(TargetKind.Circle, 0), second = new(TargetKind.Circle, 1);
        Assert.Equal(6, index.FirstHit(ray, 99, new() { Ignore = new[] { first } })?.Time);
        var hits = new CastHit[2];
        Target[] already = { first, second, Target.None, second };
        index.FirstHits(new[] { ray, ray }, hits, alreadyHit: already);
        Assert.Equal((14, 4), (hits[0].Time, hits[1].Time));
        using SpatialIndex copy = index.Copy();
        index.SetCircle(0, new Circle(-2, 0, 1));
        Assert.Equal((2, 4), (index.FirstHit(ray)?.Time, copy.FirstHit(ray)?.Time));
        Assert.Equal(3, index.AllHits(ray, hits));
    }

    public static void ASearchRunsOnTheCallersJobSystemAndSurvivesABrokenOne()
    {
        float[] xs = Enumerable.Range(0, 40_000).Select(i => (float)i).ToArray();
        using var searcher = new Searcher();
        int Count(Action<int, Action<int>> runJobs) => searcher.FindCollisions(
            new Circles(xs, 0, 0.5), new SearchOptions { Threads = 2, RunJobs = runJobs }).Length;
        int jobs = 0;
        Assert.Equal(39_999, Count((count, job) => Parallel.For(0, jobs = count, job)));
        Assert.Equal(2, jobs);
        Assert.Equal(39_999, Count((count, job) => { }));
        Assert.Throws<TimeoutException>("", () => Count((_, _) => throw new TimeoutException()));
    }
}
