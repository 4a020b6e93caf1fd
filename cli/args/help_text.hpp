// The notes and examples at the foot of each --help.
#pragma once

namespace carom::cli::help {

inline constexpr const char* program = R"(Examples:
  carom pair 3,3,2 6,5,3                do these two circles collide?
  carom pair 0,0,1,1,0 10,0,1,-1,0      when will these two?
  carom collisions circles.csv --check  does anything in this file overlap?
  carom hits circles.csv --until 1      what collides in the next unit of time?
  carom encounters plan.csv --radius 1  do these timed paths ever collide?
  carom simulate circles.csv --until 9  where are they after bouncing?
  carom separate circles.csv            where can they go so that none overlap?

Each command has its own --help.
Exit status: 0 done, 1 --check found something, 2 bad usage or input, 3 a simulation jammed
or the circles could not be separated.)";

inline constexpr const char* pair =
    R"(AX,AY is an acceleration, GROWTH the rate at which the radius grows, and STOP the time at
which the circle stops moving and growing. With them, the answer is for the nearest doubles.

Examples:
  carom pair 3,3,2 6,5,3                    two circles at rest
  carom pair 0,0,1,1,0 10,0,1,-1,0 --steps  head on, with the working
  carom pair 0,0,1,0,10,0,-2 0,11,1         thrown up through a circle, and falling back
  carom pair -5,2,1,1,0 0,0,1 --format json)";

inline constexpr const char* pairs =
    R"(Reads the columns x1,y1,r1,x2,y2,r2 and, if present, vx1,vy1,vx2,vy2,id.
With --curved, it also reads any of ax1,ay1,growth1,stop1,ax2,ay2,growth2,stop2.
Prints relation,gap,enter,exit,time, after the id if there is one.

Examples:
  carom pairs pairs.csv
  carom pairs - --until 1 < pairs.csv > answers.csv)";

inline constexpr const char* collisions =
    R"(Reads the columns x,y,r or x,y,diameter and, if present, id,layer,mask,group.
Prints a,b,relation,gap,x,y,nx,ny: ids or row numbers from 0, then the contact's point and normal.
With --by, each row starts with its frame, and --plot draws the frame of the first row.

Examples:
  carom collisions circles.csv --plot circles.svg
  carom collisions packing.json --inside 0,0,1,1 --check
  carom collisions centres.txt --radius 0.0378 --inside-circle 0,0,1
  carom collisions spots.csv --by frame
  carom collisions packing.csv --box 50,50 --wrap
  carom collisions trees.csv --columns diameter=dbh --radius-scale 0.01
  carom collisions bullets.csv players.csv --format json)";

inline constexpr const char* hits =
    R"(Reads the columns x,y,r and, if present, vx,vy,id,layer,mask,group.
With --curved, it also reads any of ax,ay,growth,stop.
Prints a,b,time,exit,x,y,nx,ny: ids or row numbers from 0, when they meet and part, and the
point and normal where they meet. A wall is wall:ROW. Circles pass through each other.
With --by, each row starts with its frame, and --plot draws the frame of the first row.

Examples:
  carom hits circles.csv --until 1 --walls walls.csv
  carom hits thrown.csv --until 4 --curved --plot thrown.svg
  carom hits gas.csv --until 1 --box 50,50 --wrap
  carom hits particles.txt --until 1 --columns x,y,vx,vy,r
  carom hits bullets.csv players.csv --until inf --start skip)";

inline constexpr const char* encounters =
    R"(Reads the columns id,t,x,y and r, or takes --radius. The rows may come in any order.
A time is a number, or ISO 8601 such as 2024-05-01T12:00:00.5Z. With those, --max-gap is in seconds.
Prints a,b,enter,exit,time,gap,relation: two ids, when they meet and part, and when their gap is
least. b may be wall:ROW, cell:X:Y, or a side of the map such as outside:left.
Answers are exact for the nearest doubles.

Examples:
  carom encounters plan.csv --radius 0.4 --hold --map warehouse.map --check
  carom encounters people.txt --columns t,id,x,y --radius 0.25 --plot people.svg
  carom encounters ships.csv --radius 0 --tolerance 500 --max-gap 600
  carom encounters robots.csv people.csv --clearance --format json)";

inline constexpr const char* simulate =
    R"(Reads the columns x,y,r and, if present, vx,vy,mass,restitution,id,layer,mask,group.
A mass is 1 by default, and may be inf. Prints the discs as they are at the end.
With --every, each row starts with its time.
The events are time,a,b,x,y,nx,ny,impulse, where b may be wall:ROW or a side such as box:left.
Inelastic discs could bounce endlessly in a finite time. By default, a bounce turns elastic only
once its speed is negligible, in any units. --collapse-time goes by time instead, and can give
back energy; 0 turns the rule off, and 0.0001 is the default rule.

Examples:
  carom simulate rack.csv --until 5 --box 24,12 --plot rack.svg
  carom simulate gas.csv --until 100 --box 50,50 --wrap --events bounces.csv > end.csv
  carom simulate rack.csv --until 9 --box 24,12 --deceleration 1 --every 0.5
  carom simulate balls.csv --until 9 --box 20,40 --gravity 0,-10 --restitution 0.5
  carom simulate gas.csv --until 999 --box 50,50 --wrap --growth 0.01 > packing.csv)";

inline constexpr const char* separate =
    R"(Reads the columns x,y,r or x,y,diameter and, if present, id,layer,mask,group.
Prints the circles, moved a little so that none overlap, with the file's other columns.
If it cannot, it prints the best that it found and exits with 3.

Examples:
  carom separate bubbles.csv --plot bubbles.svg > apart.csv
  carom separate bubbles.csv --gap 0.5 --inside 0,0,100,60
  carom separate points.txt --radius 2 --inside-circle 0,0,50)";

}  // namespace carom::cli::help
