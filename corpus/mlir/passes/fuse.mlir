// flags: --passes linalg-generalize-named-ops,linalg-fuse-elementwise-ops
// expect: proved

func.func @chain(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %t = linalg.transpose ins(%a : tensor<?x?xf32>) outs(%b : tensor<?x?xf32>) permutation = [1, 0]
  %s = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%t, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%t : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%s, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%s : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

func.func @into_reduction(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>, %o: tensor<?xi32>) -> tensor<?xi32> {
  %t = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a, %b : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %r = linalg.reduce { arith.addi } ins(%t : tensor<?x?xi32>) outs(%o : tensor<?xi32>) dimensions = [1]
  return %r : tensor<?xi32>
}
