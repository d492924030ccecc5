#pragma once

#include "encoders/semantics/not_modelled.h"

namespace assay {

/// Thrown once the uses of values that may be undef have copied too many terms. Stand-ins keep the
/// copies small, and without undef inputs there may be none.
class TooManyReads : public NotModelled {
public:
  TooManyReads() : NotModelled("so many uses of values that may be undef") {}
};

} // namespace assay
