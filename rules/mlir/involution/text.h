#pragma once

/// Writes the entries of the tables as MLIR, for the lemmas and the instances.

#include "rules/mlir/involution/table.h"

#include <functional>
#include <string>

namespace assay::involutions {

/// Code that makes the value `out` from the value `in`, both of one type.
using Step =
    std::function<std::string(std::string_view in, std::string_view out, std::string_view type)>;

/// `function` with `constant`, the name of a value, as operand number `place`.
Step withOperand(const Function& function, std::string constant, unsigned place);
/// `function` with a literal as its constant, if it takes one. A vector gets a splat of it.
Step withLiteral(const Function& function, std::string literal);

/// Takes the step on each element: in a `linalg.map` for a tensor, else directly.
std::string elementwise(const Step& step, std::string_view in, std::string_view out,
                        std::string_view type);

std::string move(const Mover& mover, std::string_view in, std::string_view out);

} // namespace assay::involutions
