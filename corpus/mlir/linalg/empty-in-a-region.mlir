// The source's forty equal values cancel, but the target chooses at each step.
// expect: refuted

func.func @src_steps(%t: tensor<40xi8>, %z: tensor<i8>) -> tensor<i8> {
  %c0 = arith.constant 0 : index
  %first = tensor.empty() : tensor<1xi8>
  %unused = tensor.extract %first[%c0] : tensor<1xi8>
  %e = tensor.empty() : tensor<1xi8>
  %r = linalg.reduce ins(%t : tensor<40xi8>) outs(%z : tensor<i8>) dimensions = [0]
    (%a: i8, %sofar: i8) {
      %v = tensor.extract %e[%c0] : tensor<1xi8>
      %next = arith.xori %sofar, %v : i8
      linalg.yield %next : i8
    }
  return %r : tensor<i8>
}
func.func @tgt_steps(%t: tensor<40xi8>, %z: tensor<i8>) -> tensor<i8> {
  %c0 = arith.constant 0 : index
  %r = linalg.reduce ins(%t : tensor<40xi8>) outs(%z : tensor<i8>) dimensions = [0]
    (%a: i8, %sofar: i8) {
      %e = tensor.empty() : tensor<1xi8>
      %v = tensor.extract %e[%c0] : tensor<1xi8>
      %next = arith.xori %sofar, %v : i8
      linalg.yield %next : i8
    }
  return %r : tensor<i8>
}
