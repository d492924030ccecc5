// expect: refuted
// reason: size 0
// The elements agree wherever both results have one.

func.func @src(%t: tensor<?xi8>, %n: index) -> tensor<?xi8> {
  %part = tensor.extract_slice %t[0] [%n] [1] : tensor<?xi8> to tensor<?xi8>
  return %part : tensor<?xi8>
}

func.func @tgt(%t: tensor<?xi8>, %n: index) -> tensor<?xi8> {
  return %t : tensor<?xi8>
}
