using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using Carom;

// Who owns what memory, and for how long.
static class LifetimeTests
{
    static readonly Circle[] Two = { new(0, 0, 1), new(2, 0, 1) };

    // Its one disc bounces at times 4, 12, 20 and so on.
    static World Rally()
    {
        var world = new World(new() { Boundary = Boundary.Reflect, Width = 10, Height = 10 });
        world.Add(new Disc(5, 5, 1, vx: 1));
        return world;
    }

    public static void ADisposedObjectThrows()
    {
        var (searcher, index, crowd, world) =
            (new Searcher(), new SpatialIndex(), new Crowd(), Rally());
        foreach (IDisposable each in new IDisposable[] { searcher, index, crowd, world, world })
        {
            each.Dispose();
        }
        Assert.Throws<ObjectDisposedException>("Searcher", () => searcher.FindCollisions(Two));
        Assert.Throws<ObjectDisposedException>("SpatialIndex", () => index.AnyHit(Two[0]));
        Assert.Throws<ObjectDisposedException>("Crowd", () => crowd.Save());
        Assert.Throws<ObjectDisposedException>("World", () => world.AdvanceTo(1));
        using var live = new Crowd();
        Assert.Throws<ObjectDisposedException>(
            "SpatialIndex", () => live.Step(Two, new Vec2[2], index, new Vec2[2]));
    }

    public static void ResultsOutliveTheirOwner()
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        static Span<WorldEvent> Abandoned() => Rally().AdvanceTo(20).Events;
        Span<WorldEvent> events = Abandoned();
        var searcher = new Searcher();
        Span<Pair> pairs = searcher.FindCollisions(Two);
        searcher.Dispose();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        for (int i = 0; i < 100; ++i) Rally().AdvanceTo(4 + 8 * i);
        Assert.Equal((0, 1), (pairs[0].A, pairs[0].B));
        Assert.Equal((3, 4.0, 20.0), (events.Length, events[0].Time, events[2].Time));
    }

    public static void AWorldSurvivesWhatItsCallbacksDo()
    {
        static bool Collect(WorldEvent _)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return true;
        }
        Advance done = Rally().AdvanceTo(20, new() { OnEvent = Collect });
        Assert.Equal(AdvanceStatus.Reached, done.Status);

        World world = Rally();
        Assert.Throws<TimeoutException>("mine", () =>
            world.AdvanceTo(99, new() { OnEvent = _ => throw new TimeoutException("mine") }));
        Assert.Equal(4, world.Time);
        Assert.Throws<TimeoutException>("mine", () =>
            world.AdvanceTo(99, new() { ShouldPause = () => throw new TimeoutException("mine") }));

        // A callback may advance another world, with callbacks of its own.
        using World other = Rally();
        var (outer, inner) = (0, 0);
        var counting = new AdvanceOptions { OnEvent = _ => ++inner > 0 };
        bool Follow(WorldEvent e) => other.AdvanceTo(e.Time, counting).Jam == null && ++outer > 0;
        world.AdvanceTo(28, new() { OnEvent = Follow });
        Assert.Equal((2, 4), (outer, inner));

        bool Dispose()
        {
            world.Dispose();
            return false;
        }
        Span<WorldEvent> events =
            world.AdvanceTo(100, new() { ShouldPause = Dispose }).Events;
        Assert.Equal(100, events[^1].Time);
        Assert.Throws<ObjectDisposedException>("World", () => world.Hash());
    }

    public static void ATickAllocatesNothing()
    {
        const int Count = 100;
        var (positions, moves) = (new Vector2[Count], new Vector2[Count]);
        for (int i = 0; i < Count; ++i) positions[i] = new Vector2(i % 10, i / 10);
        Circle[] shots = { new(-5, 4, 0.1, vx: 20), new(4, -5, 0.1, vy: 20) };
        var (hits, contacts, discs) = (new CastHit[2], new CrowdContact[999], new Disc[1]);
        using var index = new SpatialIndex(walls: new Wall[] { new(12, -9, 12, 19) });
        using var crowd = new Crowd();
        using var searcher = new Searcher();
        using World world = Rally();
        int seen = 0;
        var listening = new AdvanceOptions { OnEvent = _ => ++seen > 0, ShouldPause = () => false };

        bool Tick()
        {
            for (int i = 0; i < Count; ++i) moves[i] = (new Vector2(4.5f) - positions[i]) / 50;
            var circles = new Circles(
                Column.Of(positions, (in Vector2 p) => ref p.X),
                Column.Of(positions, (in Vector2 p) => ref p.Y), 0.5,
                filters: new Filters(layer: 2));
            crowd.Step(circles, moves, index, positions, new CrowdOptions { Mass = 2 });
            index.SetCircles(circles);
            index.FirstHits(shots, hits, 1);
            var others = new QueryOptions { Ignore = stackalloc Target[] { hits[0].Target } };
            return crowd.Contacts(contacts) > 0
                && index.DescribeCast(shots[0], hits[0]).Normal.X > 0
                && index.FirstHit(shots[0], 1, others) != null
                && index.AllHits(shots[1], hits, 1) > 0
                && searcher.FindHitsBetween(shots, circles, 1).Length > 0
                && searcher.FindCollisions(circles).Length > 0
                && index.Slide(new Circle(14, 0, 1), new Vec2(-5, 1), 0.01)[0].Normal.X == -1
                && Pairs.FirstHit(shots[0], new Circle(0, 4, 1)) != null
                && world.AdvanceTo(world.Time + 8).Events.Length == 1
                && world.AdvanceTo(world.Time + 8, listening).Events.IsEmpty
                && world.Discs(discs) == 1;
        }

        for (int i = 0; i < 50; ++i) Tick();
        bool worked = true;
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 100; ++i) worked &= Tick();
        long after = GC.GetAllocatedBytesForCurrentThread();
        Assert.Equal((true, 150, 0L), (worked, seen, after - before));
        GC.KeepAlive(new byte[8]);
        Assert.True(GC.GetAllocatedBytesForCurrentThread() > after, "whether the counter counts");
    }
}
