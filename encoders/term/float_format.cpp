#include "encoders/term/float_format.h"

#include <llvm/ADT/APFloat.h>

namespace assay {

const llvm::fltSemantics& semanticsOf(FloatFormat format) {
  switch (format) {
  case FloatFormat::Half: return llvm::APFloat::IEEEhalf();
  case FloatFormat::BFloat: return llvm::APFloat::BFloat();
  case FloatFormat::Single: return llvm::APFloat::IEEEsingle();
  case FloatFormat::Double: return llvm::APFloat::IEEEdouble();
  case FloatFormat::Quad: return llvm::APFloat::IEEEquad();
  }
  llvm_unreachable("unknown float format");
}

} // namespace assay
