// Inside linalg ops, around a transpose, for all sizes at once.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @any_size(%x: tensor<?x?xf32>, %out: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %n = linalg.elementwise kind=#linalg.elementwise_kind<negf>
      ins(%x : tensor<?x?xf32>) outs(%x : tensor<?x?xf32>) -> tensor<?x?xf32>
  %t = linalg.transpose ins(%n : tensor<?x?xf32>) outs(%out : tensor<?x?xf32>) permutation = [1, 0]
  %r = linalg.negf ins(%t : tensor<?x?xf32>) outs(%out : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
