using Carom;

// The calls of a world that the corpus's cases do not make. The figures are closed forms.
static class WorldTests
{
    public static void DiscsAreAddedChangedAndReadTogether()
    {
        using var world = new World();
        var (handles, discs) = (new Handle[2], new Disc[3]);
        world.AddDiscs(new Disc[] { new(0, 0, 1), new(9, 0, 1, mass: 3) }, handles);
        world.SetPositions(handles, new Vec2[] { new(0, 1), new(6, 1) });
        world.SetVelocities(handles, new Vec2[] { new(4, 0), new(0, 0) });
        WorldEvent bounce = world.AdvanceTo(2).Events[0];
        Assert.Equal((1, 6, handles[1]), (bounce.Time, bounce.Impulse, bounce.B));
        Assert.Equal((2, -2, 2), (world.Discs(discs), discs[0].Vx, discs[1].Vx));
        Assert.Equal((1UL, 12), (world.Totals.Bounces, world.Totals.Virial));
        world.Remove(handles[0]);
        Assert.Equal((false, true), (world.Contains(handles[0]), world.Contains(handles[1])));
        Assert.Throws<InvalidInputException>("handle", () => world.Disc(handles[0]));
    }

    public static void ForcesAct()
    {
        using var world = new World();
        Handle ball = world.Add(new Disc(0, 0, 1));
        world.SetPosition(ball, new Vec2(1, 0));
        world.SetVelocity(ball, new Vec2(4, 0));
        world.SetRadius(ball, 2);
        using World falling = world.Copy();
        world.SetDeceleration(ball, 2);
        world.AdvanceTo(3);
        Assert.Equal((5, 2), (world.Disc(ball).X, world.Disc(ball).R));
        Assert.Equal((true, 0), (world.Motion(ball).Asleep, world.CountAwake()));
        falling.SetGravity(new Vec2(0, -2));
        falling.SetGrowth(ball, 0.5);
        falling.AdvanceTo(3);
        Assert.Equal((-9, 3.5), (falling.Disc(ball).Y, falling.Disc(ball).R));
        Assert.Equal(new Vec2(0, -2), falling.Options.Gravity);
    }

    public static void OptionsComeBackFromASave()
    {
        var options = new WorldOptions
        {
            Boundary = Boundary.Wrap,
            Width = 3,
            Height = 4,
            Time = 5,
            Gravity = new Vec2(6, 7),
            Friction = 0.5,
            RestSpeed = 0.25,
            CollapseTime = 0.125,
            JamBounces = 999,
            StopPushers = true,
            SaveTotals = true,
        };
        using var world = new World(options);
        using World loaded = World.Load(world.Save());
        Assert.Equal(options, loaded.Options);
        Assert.Throws<InvalidInputException>("", () => World.Load(world.Save()[..20]));
    }

    public static void SolidsAreEditedAndQueried()
    {
        using var world = new World();
        SolidId map = world.AddSolid(new Tiles(2, 1, new byte[] { 1, 1 }, 2, new Vec2(4, -1)));
        Circle ray = new(0, 0, 0, vx: 1);
        world.SetTile(map, 0, 0, false);
        world.MoveSolid(map, new Vec2(1, 0));
        WorldHit hit = world.FirstHit(ray)!.Value;
        SolidPart part = world.SolidOf(new Target(TargetKind.Wall, hit.Target.Handle.Index));
        Assert.Equal((7, map, 1), (hit.Time, part.Solid, part.Column));
        SolidSlot[] slots = world.Solids();
        world.EnableSolid(map, false);
        Assert.Equal(null, world.FirstHit(ray));
        world.RemoveSolid(map);
        Assert.Equal(null, world.Solids()[0].Solid);
        world.SetSolids(slots);

        Assert.Equal(null, world.WallRestitution(map));
        world.SetWallRestitution(map, 0.5);
        Assert.Equal(0.5, world.WallRestitution(map));
        Handle ball = world.Add(new Disc(3, 0, 0.5, vx: 2));
        var still = new WorldQueryOptions { HoldStill = true };
        var hits = new WorldHit[2];
        Assert.Equal((2, 2.5), (world.AllHits(ray, hits, 99, still), hits[0].Time));
        var targets = new WorldTarget[1];
        Circle probe = new(3, 0, 1);
        Assert.Equal((1, ball), (world.Collisions(probe, targets), targets[0].Handle));
        Assert.Equal(0, world.Collisions(probe, targets, new() { Ignore = new[] { ball } }));
        Assert.Equal(AdvanceStatus.Paused, world.AdvanceTo(9, new() { MaxEvents = 1 }).Status);
        Assert.Equal(-1, world.Disc(ball).Vx);
    }
}
