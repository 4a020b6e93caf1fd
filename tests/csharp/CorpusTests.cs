using System;
using System.Collections.Generic;
using System.Linq;
using Carom;
using static Cases;
using Fields = System.Collections.Generic.Dictionary<string, object?>;

// Replays the cases of tests/determinism/cases.cpp, which include worlds that C++ saved.
static class CorpusTests
{
    static readonly Searcher searcher = new();
    static SpatialIndex index = new();
    static Crowd crowd = new();
    static World world = new();
    static object?[] args = Array.Empty<object>();
    static Fields options = new();

    delegate int Lister<T>(Span<T> results);

    public static void EveryCaseHasTheBitsThatCppGave()
    {
        int compared = 0, resumed = 0;
        foreach (Fields each in Read("cases.bin"))
        {
            string name = (string)each["name"]!;
            args = (object?[])each["args"]!;
            options = (Fields?)each.GetValueOrDefault("options") ?? new Fields();
            if (name == "World.load") ++resumed;
            if (!each.TryGetValue("result", out object? expected))
            {
                Perform(name);
                continue;
            }
            Assert.True(Same(expected, Answer(name)), $"whether result {compared}, {name}, agrees");
            ++compared;
        }
        Assert.True(compared > 30_000 && resumed >= 2, "whether the cases are all there");
        Console.WriteLine($"{compared} results have C++'s bits");
    }

    static void Perform(string name)
    {
        switch (name)
        {
            case "Index": index = new SpatialIndex(CirclesAt(0), WallsAt(1)); break;
            case "Crowd": crowd = new Crowd(); break;
            case "Crowd.load": crowd = Crowd.Load(Arg<byte[]>(0)); break;
            case "World": world = new World(As<WorldOptions>(options), WallsAt(0)); break;
            case "World.load": world = World.Load(Arg<byte[]>(0)); break;
            case "index.removecircle": index.RemoveCircle(Arg<int>(0)); break;
            case "index.movesolid": index.MoveSolid(Arg<SolidId>(0), Arg<Vec2>(1)); break;
            case "index.enablesolid": index.EnableSolid(Arg<SolidId>(0), Arg<bool>(1)); break;
            case "index.removesolid": index.RemoveSolid(Arg<SolidId>(0)); break;
            case "index.setsolids": index.SetSolids(Arg<SolidSlot[]>(0)); break;
            case "index.settile":
                index.SetTile(Arg<SolidId>(0), Arg<int>(1), Arg<int>(2), Arg<bool>(3));
                break;
            default: throw new Exception($"the replay lacks {name}");
        }
    }

    static object? Answer(string name) => name switch
    {
        "collides" => Pairs.Collides(A, B, Pair),
        "relation" => Pairs.Relation(A, B, Pair),
        "contact" => Pairs.Contact(A, B, Pair),
        "contains" => Pairs.Contains(A, B, Pair),
        "crossings" => Pairs.Crossings(A, B, Pair),
        "contacttimes" => Pairs.ContactTimes(A, B, Pair),
        "firsthit" => Pairs.FirstHit(A, B, Until(2), Pair),
        "closestapproach" => Pairs.ClosestApproach(A, B, Until(2), Pair),
        "wallcontact" => Pairs.WallContact(A, Arg<Wall>(1), Pair),
        "firstwallhit" => Pairs.FirstWallHit(A, Arg<Wall>(1), Until(2), Pair),
        "firstcurvedhit" => Pairs.FirstCurvedHit(Curve(0), Curve(1), Until(2), Pair),
        "firstcurvedwallhit" => Pairs.FirstCurvedWallHit(Curve(0), Arg<Wall>(1), Until(2), Pair),
        "curvedcontacts" =>
            List<Interval>(all => Pairs.CurvedContacts(Curve(0), Curve(1), all, Until(2), Pair)),
        "closestcurvedapproach" => Pairs.ClosestCurvedApproach(Curve(0), Curve(1), Until(2), Pair),
        "intercept" => Pairs.Intercept(A, Arg<double>(1), Curve(2), Until(3)),
        "brake" => Pairs.Brake(A, Arg<double>(1)),
        "periodic.contact" => Periodic.Contact(A, B, Arg<Vec2>(2), Pair),
        "periodic.firsthit" => Periodic.FirstHit(A, B, Arg<Vec2>(2), Until(3), Pair),
        "batch.firsthittime" =>
            Rows<double>(all =>
                Batch.FirstHitTime(CirclesAt(0), CirclesAt(1), all, Until(2), Pair)),
        "batch.firstcurvedhittime" =>
            Rows<double>(all =>
                Batch.FirstCurvedHitTime(Curves(0), Curves(1), all, Until(2), Pair)),
        "batch.firstcurvedhit" =>
            Rows<Hit?>(all => Batch.FirstCurvedHit(Curves(0), Curves(1), all, Until(2), Pair)),
        "findcollisions" => searcher.FindCollisions(CirclesAt(0), Search).ToArray(),
        "findhits" => searcher.FindHits(CirclesAt(0), Until(1), Search).ToArray(),
        "findcollisionsbetween" =>
            searcher.FindCollisionsBetween(CirclesAt(0), CirclesAt(1), Search).ToArray(),
        "findhitsbetween" =>
            searcher.FindHitsBetween(CirclesAt(0), CirclesAt(1), Until(2), Search).ToArray(),
        "findcurvedhits" => searcher.FindCurvedHits(Curves(0), Until(1), Search).ToArray(),
        "findcurvedhitsbetween" =>
            searcher.FindCurvedHitsBetween(Curves(0), Curves(1), Until(2), Search).ToArray(),
        "findencounters" => searcher.FindEncounters(TracksAt(0), Track).ToArray(),
        "findencountersbetween" =>
            searcher.FindEncountersBetween(TracksAt(0), TracksAt(1), Track).ToArray(),
        "findwallencounters" => searcher.FindWallEncounters(TracksAt(0), index, Track).ToArray(),
        "leastclearance" => Searcher.LeastClearance(TracksAt(0), Track),
        "leastclearancebetween" => Searcher.LeastClearanceBetween(TracksAt(0), TracksAt(1), Track),
        "separate" => Separate(),
        "index.circles" => index.Circles(),
        "index.walls" => index.Walls(),
        "index.solids" => index.Solids(),
        "index.solidof" => index.SolidOf(Arg<Target>(0)),
        "index.addsolid" => index.AddSolid(Arg<Solid>(0), As<Filter>(options)),
        "index.addcircle" => index.AddCircle(A, As<Filter>(options)),
        "index.collisions" => List<Target>(all => index.Collisions(A, all, Query)),
        "index.nearest" => Nearest(),
        "index.allhits" => List<CastHit>(all => index.AllHits(A, all, Until(1), Query)),
        "index.anyhit" => index.AnyHit(A, Until(1), Query),
        "index.firsthit" => index.FirstHit(A, Until(1), Query),
        "index.firsthits" =>
            Rows<CastHit>(all => index.FirstHits(CirclesAt(0), all, Until(1), Query))
            .Select(hit => hit.Found ? hit : default(CastHit?)).ToArray(),
        "index.describe" or "index.describecast" => index.DescribeCast(A, Arg<CastHit>(1), Query),
        "index.firstcurvedhit" => index.FirstCurvedHit(Curve(0), Until(1), Query),
        "index.allcurvedhits" =>
            List<CastHit>(all => index.AllCurvedHits(Curve(0), all, Until(1), Query)),
        "index.describecurvedcast" => index.DescribeCurvedCast(Curve(0), Arg<CastHit>(1), Query),
        "index.slide" => index.Slide(A, Arg<Vec2>(1), Arg<double>(2), Query),
        "index.pushout" => index.PushOut(A, Until(1), Query),
        "index.bounce" => Bounce(),
        "crowd.step" => Rows<Vec2>(Step),
        "crowd.contacts" => List<CrowdContact>(crowd.Contacts),
        "crowd.save" => crowd.Save(),
        "world.add" => world.Add(Arg<Disc>(0)),
        "world.advanceto" => Advance(),
        "world.options" => world.Options,
        "world.walls" => world.Walls(),
        "world.handles" => List<Handle>(world.Handles),
        "world.disc" => world.Disc(Arg<Handle>(0)),
        "world.hash" => world.Hash(),
        "world.save" => world.Save(),
        _ => throw new Exception($"the replay lacks {name}"),
    };

    static Circle A => Arg<Circle>(0);
    static Circle B => Arg<Circle>(1);
    static PairOptions Pair => As<PairOptions>(options);
    static SearchOptions Search => As<SearchOptions>(options);
    static TrackOptions Track => As<TrackOptions>(options);

    static QueryOptions Query => new()
    {
        Mask = Option<uint?>("mask"),
        Group = Option<uint>("group"),
        Tolerance = Option<double>("tolerance"),
        Start = Option<StartRule>("start"),
        HoldStill = Option<bool>("holdstill"),
    };

    static T Arg<T>(int i) => As<T>(args[i]);
    static T? Option<T>(string name) => options.ContainsKey(name) ? As<T>(options[name]) : default;
    static double Until(int i) => i < args.Length ? Arg<double>(i) : double.PositiveInfinity;
    static Trajectory Curve(int i) => Arg<Trajectory>(i);
    static Trajectories Curves(int i) => new(Arg<Trajectory[]>(i), FiltersAt(i));
    static Walls WallsAt(int i) => i < args.Length ? new(Arg<Wall[]>(i), FiltersAt(i)) : default;

    static Circles CirclesAt(int i) =>
        i < args.Length ? new(Arg<Circle[]>(i), FiltersAt(i)) : default;

    static T[] Field<T>(int i, string name) =>
        ((object[])args[i]!).Select(row => As<T>(((Fields)row)[name])).ToArray();

    static Filters FiltersAt(int i) =>
        ((object[])args[i]!).Any(row => ((Fields)row).ContainsKey("layer"))
            ? new(Field<uint>(i, "layer"), Field<uint>(i, "mask"), Field<uint>(i, "group"))
            : default;

    static Tracks TracksAt(int i) => new(
        Field<uint>(i, "id"), Field<double>(i, "t"), Field<double>(i, "x"), Field<double>(i, "y"),
        Field<double>(i, "r"));

    static T[] List<T>(Lister<T> list)
    {
        var all = new T[list(default)];
        Assert.Equal(all.Length, list(all));
        return all;
    }

    static T[] Rows<T>(Action<T[]> fill)
    {
        var all = new T[args.OfType<object[]>().Max(rows => rows.Length)];
        fill(all);
        return all;
    }

    static object Nearest()
    {
        var all = new Neighbour[Arg<int>(1)];
        return all.AsSpan(0, index.Nearest(A, all, Query)).ToArray();
    }

    static object Separate()
    {
        Separation end = default;
        Vec2[] positions = Rows<Vec2>(all =>
            end = Layout.Separate(CirclesAt(0), all, As<SeparateOptions>(options)));
        return (end, new { positions });
    }

    static object Bounce()
    {
        Bounce end = default;
        BounceHit[] met = List<BounceHit>(all =>
        {
            end = index.Bounce(A, Until(1), all, out int count, new BounceOptions
            {
                Mask = Option<uint?>("mask"),
                HoldStill = Option<bool>("holdstill"),
                MaxBounces = Option<uint?>("maxbounces"),
                StopMask = Option<uint>("stopmask"),
                Restitution = Option<double?>("restitution"),
            });
            return count;
        });
        return (end, new { met });
    }

    static void Step(Vec2[] positions) =>
        crowd.Step(CirclesAt(0), Arg<Vec2[]>(1), index, positions, new CrowdOptions
        {
            Mass = Option<double[]>("mass") is double[] masses ? masses : default(Column),
            Passes = Option<uint?>("passes"),
            Skin = Option<double?>("skin"),
        });

    static object Advance()
    {
        Advance done = world.AdvanceTo(Until(0));
        return new { done.Status, Events = done.Events.ToArray(), done.Jam };
    }
}
