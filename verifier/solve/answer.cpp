#include "verifier/solve/answer.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {

Model modelOf(llvm::ArrayRef<Term> symbols, llvm::function_ref<llvm::APInt(Term)> valueOf) {
  Model model;
  for (Term symbol : symbols) {
    if (symbol.is(Op::Variable))
      model.set(symbol, valueOf(symbol));
    else
      model.setPoint(symbol, llvm::map_to_vector<2>(symbol.operands(), valueOf), valueOf(symbol));
  }
  return model;
}

} // namespace assay
