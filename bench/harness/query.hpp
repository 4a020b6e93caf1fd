// The two searches that the sections time.
#pragma once

#include <array>
#include <string>

namespace carom::bench {

enum class Query { collisions, hits };

inline constexpr std::array queries{Query::collisions, Query::hits};

inline std::string name_of(Query query) { return query == Query::hits ? "hits" : "collisions"; }

}  // namespace carom::bench
