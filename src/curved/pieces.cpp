#include "curved/pieces.hpp"

namespace carom::curved {
namespace {

using exact::Big;
using exact::ExactPoint;
using exact::Polynomial;

/// A polynomial of a trajectory's own, which is a constant once that has stopped.
Polynomial as_of(const Trajectory& path, double time, const Polynomial& moving) {
  return time < stop_of(path) ? moving : Polynomial(moving.at(Big(stop_of(path))));
}

Polynomial radius_after(const Trajectory& path, double time) {
  return as_of(path, time, Polynomial({Big(path.r), Big(path.growth)}));
}

/// The sign of x less the time.
int compare(const ExactPoint& x, double time) {
  return time == forever ? -1 : Polynomial({Big(-time), Big(1.0)}).sign_at(x);
}

/// Adds the points between two times at which a polynomial of degree up to 2 changes sign.
void add_sign_changes(const Polynomial& p, double from, double to,
                      std::vector<ExactPoint>& points) {
  const auto add = [&](const ExactPoint& x) {
    if (compare(x, from) > 0 && compare(x, to) < 0) points.push_back(x);
  };
  if (p.degree() == 1) add({-p[0], p[1]});
  const Big discriminant = p[1] * p[1] - Big(4.0) * p[2] * p[0];
  if (p.degree() < 2 || discriminant.sign() <= 0) return;
  for (const double side : {-1, 1})
    add({-p[1], Big(side * p.leading_sign()), discriminant, p[2] + p[2]});
}

Piece piece_of(const ExactPoint& from, const Curve& offset, const Polynomial& reach) {
  return {from, dot(offset, offset) - reach * reach, offset, reach};
}

/// `offset` leads from the centre to the wall's first end.
void add_wall_pieces(const Pairing& pairing, double from, double to, const Curve& offset,
                     const Polynomial& reach, std::vector<Piece>& pieces) {
  const Curve edge{Polynomial(Big(pairing.end.x) - Big(pairing.b.x)),
                   Polynomial(Big(pairing.end.y) - Big(pairing.b.y))};
  // They are positive while the centre is before the first end, and past the second.
  const Polynomial before = dot(offset, edge);
  const Polynomial past = -(before + dot(edge, edge));

  std::vector<ExactPoint> starts{ExactPoint(from)};
  std::vector<ExactPoint> at_first;
  std::vector<ExactPoint> at_second;
  add_sign_changes(before, from, to, at_first);
  add_sign_changes(past, from, to, at_second);
  // The centre crosses one end's line and then the other's, on its way to the parabola's vertex,
  // and again in reverse on its way back.
  const Polynomial rate = before.derivative();
  const int bend = before.degree() == 2 ? before.leading_sign() : -before.leading_sign();
  for (const int heading : {-bend, bend}) {
    for (const auto* points :
         {heading < 0 ? &at_first : &at_second, heading < 0 ? &at_second : &at_first}) {
      for (const ExactPoint& x : *points) {
        if (rate.sign_at(x) == heading) starts.push_back(x);
      }
    }
  }

  for (const ExactPoint& start : starts) {
    if (before.sign_after(start) > 0) {
      pieces.push_back(piece_of(start, offset, reach));
    } else if (past.sign_after(start) > 0) {
      pieces.push_back(piece_of(start, offset + edge, reach));
    } else {
      const Polynomial height = cross(edge, offset);
      pieces.push_back({start, height * height - reach * reach * dot(edge, edge),
                        perpendicular(edge) * height, reach * dot(edge, edge)});
    }
  }
}

/// `room` is how far the centre may be from the middle. Where it is not positive, they collide.
void add_hole_pieces(double from, double to, const Curve& outwards, const Polynomial& room,
                     std::vector<Piece>& pieces) {
  std::vector<ExactPoint> starts{ExactPoint(from)};
  add_sign_changes(room, from, to, starts);
  for (const ExactPoint& start : starts) {
    const Polynomial squared_room = room.sign_after(start) > 0 ? room * room : Polynomial();
    pieces.push_back({start, squared_room - dot(outwards, outwards), outwards, room});
  }
}

}  // namespace

Curve centre_after(const Trajectory& path, double time) {
  const auto coordinate = [&](double place, double velocity, double acceleration) {
    return as_of(path, time,
                 Polynomial({Big(place), Big(velocity), Big(exact::Wide(acceleration, -1))}));
  };
  return {coordinate(path.x, path.vx, path.ax), coordinate(path.y, path.vy, path.ay)};
}

std::vector<Piece> pieces_of(const Pairing& pairing) {
  const auto& [a, b, tolerance, form, end] = pairing;
  std::vector<Piece> pieces;
  double from = 0;
  for (const double to :
       {math::min(stop_of(a), stop_of(b)), math::max(stop_of(a), stop_of(b)), forever}) {
    if (to == from) continue;
    const Polynomial own_reach = radius_after(a, from) + Polynomial(tolerance);
    if (form == Pairing::Form::hole) {
      add_hole_pieces(from, to, centre_after(a, from) - centre_after(b, from),
                      Polynomial(b.r) - own_reach, pieces);
    } else {
      const Curve offset = centre_after(b, from) - centre_after(a, from);
      const Polynomial reach = own_reach + radius_after(b, from);
      if (form == Pairing::Form::wall) {
        add_wall_pieces(pairing, from, to, offset, reach, pieces);
      } else {
        pieces.push_back(piece_of(ExactPoint(from), offset, reach));
      }
    }
    from = to;
  }
  return pieces;
}

}  // namespace carom::curved
