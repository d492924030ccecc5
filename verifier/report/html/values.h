#pragma once

#include "verifier/refine/outcome.h"

#include <string_view>

namespace assay {

/// For each lane of the target's value, whether the source's value does not allow it.
std::vector<bool> wrongLanes(const ShownValue& source, const ShownValue& target);

/// "poison", "undef", or nothing: the style for a lane.
std::string_view laneStyle(std::string_view lane);

/// A scalar as a box, a vector as a row of lanes, and a tensor as a grid.
std::string valueHtml(const ShownValue& value, const std::vector<bool>& wrong = {});

} // namespace assay
