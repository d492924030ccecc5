// Each is wrong: the source has one choice in several places, where the target's elements differ.
// expect: unknown
// reason: several elements

func.func @src_two_rows(%t: tensor<2x300xi8>) -> tensor<2x300xi8> {
  %e = tensor.empty() : tensor<300xi8>
  %a = tensor.insert_slice %e into %t[0, 0] [1, 300] [1, 1] : tensor<300xi8> into tensor<2x300xi8>
  %b = tensor.insert_slice %e into %a[1, 0] [1, 300] [1, 1] : tensor<300xi8> into tensor<2x300xi8>
  return %b : tensor<2x300xi8>
}
func.func @tgt_two_rows(%t: tensor<2x300xi8>) -> tensor<2x300xi8> {
  %e = tensor.empty() : tensor<2x300xi8>
  return %e : tensor<2x300xi8>
}

func.func @src_stacked() -> tensor<2x300xi8> {
  %e = tensor.empty() : tensor<300xi8>
  %a = tensor.expand_shape %e [[0,1]] output_shape [1,300] : tensor<300xi8> into tensor<1x300xi8>
  %b = tensor.concat dim(0) %a, %a : (tensor<1x300xi8>, tensor<1x300xi8>) -> tensor<2x300xi8>
  return %b : tensor<2x300xi8>
}
func.func @tgt_stacked() -> tensor<2x300xi8> {
  %e = tensor.empty() : tensor<2x300xi8>
  return %e : tensor<2x300xi8>
}

func.func @src_two_elements(%t: tensor<?xi8>, %u: tensor<?xi8>) -> tensor<300xi1> {
  %e = tensor.empty() : tensor<1xi1>
  %f = arith.constant dense<false> : tensor<300xi1>
  %a = tensor.insert_slice %e into %f[0] [1] [1] : tensor<1xi1> into tensor<300xi1>
  %b = tensor.insert_slice %e into %a[1] [1] [1] : tensor<1xi1> into tensor<300xi1>
  return %b : tensor<300xi1>
}
func.func @tgt_two_elements(%t: tensor<?xi8>, %u: tensor<?xi8>) -> tensor<300xi1> {
  %f = arith.constant dense<false> : tensor<300xi1>
  %c0 = arith.constant 0 : index
  %y = arith.constant true
  %b = tensor.insert %y into %f[%c0] : tensor<300xi1>
  return %b : tensor<300xi1>
}

func.func @src_interleaved(%p: i8) -> vector<600xi8> {
  %c0 = arith.constant 0 : index
  %e = tensor.empty() : tensor<300xi8>
  %v = vector.transfer_read %e[%c0], %p : tensor<300xi8>, vector<300xi8>
  %r = vector.interleave %v, %v : vector<300xi8> -> vector<600xi8>
  return %r : vector<600xi8>
}
func.func @tgt_interleaved(%p: i8) -> vector<600xi8> {
  %s = vector.step : vector<600xindex>
  %r = arith.index_cast %s : vector<600xindex> to vector<600xi8>
  return %r : vector<600xi8>
}

func.func @src_through_rank_zero() -> tensor<300xi8> {
  %e = tensor.empty() : tensor<i8>
  %one = arith.constant dense<1> : tensor<i8>
  %a = arith.addi %e, %one : tensor<i8>
  %i = tensor.empty() : tensor<300xi8>
  %b = linalg.broadcast ins(%a : tensor<i8>) outs(%i : tensor<300xi8>) dimensions = [0]
  return %b : tensor<300xi8>
}
func.func @tgt_through_rank_zero() -> tensor<300xi8> {
  %e = tensor.empty() : tensor<300xi8>
  return %e : tensor<300xi8>
}
