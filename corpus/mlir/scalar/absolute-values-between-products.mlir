// Each absolute value is computed in another way, and then multiplied.
// expect: proved

func.func @src(%v0: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %p1 = arith.muli %v0, %y : i32
  %n1 = arith.subi %zero, %p1 : i32
  %v1 = arith.maxsi %p1, %n1 : i32
  %p2 = arith.muli %v1, %y : i32
  %n2 = arith.subi %zero, %p2 : i32
  %v2 = arith.maxsi %p2, %n2 : i32
  %p3 = arith.muli %v2, %y : i32
  %n3 = arith.subi %zero, %p3 : i32
  %v3 = arith.maxsi %p3, %n3 : i32
  %p4 = arith.muli %v3, %y : i32
  %n4 = arith.subi %zero, %p4 : i32
  %v4 = arith.maxsi %p4, %n4 : i32
  %p5 = arith.muli %v4, %y : i32
  %n5 = arith.subi %zero, %p5 : i32
  %v5 = arith.maxsi %p5, %n5 : i32
  %p6 = arith.muli %v5, %y : i32
  %n6 = arith.subi %zero, %p6 : i32
  %v6 = arith.maxsi %p6, %n6 : i32
  return %v6 : i32
}

func.func @tgt(%v0: i32, %y: i32) -> i32 {
  %top = arith.constant 31 : i32
  %p1 = arith.muli %v0, %y : i32
  %s1 = arith.shrsi %p1, %top : i32
  %a1 = arith.addi %p1, %s1 : i32
  %v1 = arith.xori %a1, %s1 : i32
  %p2 = arith.muli %v1, %y : i32
  %s2 = arith.shrsi %p2, %top : i32
  %a2 = arith.addi %p2, %s2 : i32
  %v2 = arith.xori %a2, %s2 : i32
  %p3 = arith.muli %v2, %y : i32
  %s3 = arith.shrsi %p3, %top : i32
  %a3 = arith.addi %p3, %s3 : i32
  %v3 = arith.xori %a3, %s3 : i32
  %p4 = arith.muli %v3, %y : i32
  %s4 = arith.shrsi %p4, %top : i32
  %a4 = arith.addi %p4, %s4 : i32
  %v4 = arith.xori %a4, %s4 : i32
  %p5 = arith.muli %v4, %y : i32
  %s5 = arith.shrsi %p5, %top : i32
  %a5 = arith.addi %p5, %s5 : i32
  %v5 = arith.xori %a5, %s5 : i32
  %p6 = arith.muli %v5, %y : i32
  %s6 = arith.shrsi %p6, %top : i32
  %a6 = arith.addi %p6, %s6 : i32
  %v6 = arith.xori %a6, %s6 : i32
  return %v6 : i32
}
