#pragma once

#include "verifier/search/edit/listing.h"

/// The edits that both mutate and reduce. Each gives the new text, which may be invalid.
namespace assay::edit {

/// Erases a statement, and gives its users this value.
std::string replacedBy(const Listing& listing, const Statement& statement, Text value);

/// Makes a statement's result an argument of this type.
std::string madeArgument(const Listing& listing, const Statement& statement, Text type);

/// Makes a statement's function return its result, which has this type.
std::string returning(const Listing& listing, const Statement& statement, Text type);

/// The places that name a scalar type, also as the end of a shape such as `2x3xf32`.
std::vector<Text> scalarTypesOf(const Listing& listing);

/// Changes one scalar type to another throughout. Masks and lane numbers stay `i32`.
std::string retyped(const Listing& listing, Text from, Text to);

} // namespace assay::edit
