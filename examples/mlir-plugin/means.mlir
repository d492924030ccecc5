// flags: --passes cancel-halves --lower-with lower-halves --require-change

func.func @wraps(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %mean = "halves.half"(%sum) : (i32) -> i32
  return %mean : i32
}

func.func @does_not_wrap(%x: i32) -> i32 {
  %sum = arith.addi %x, %x overflow<nsw> : i32
  %mean = "halves.half"(%sum) : (i32) -> i32
  return %mean : i32
}
