// Words and places as the JSON of web/engine/data.ts. They are many small members, and one
// string crosses into JavaScript far sooner than each of them does.
#pragma once

#include <string>
#include <vector>

#include "api/request.hpp"

namespace pipsum {

std::string toJson(const Phrase& phrase);
std::string toJson(const std::vector<Note>& notes);
// The whole reply.
std::string toJson(const Refusal& refusal);

}  // namespace pipsum
