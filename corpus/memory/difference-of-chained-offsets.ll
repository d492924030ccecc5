; expect: proved
define i64 @src(ptr %base, i64 %row, i64 %column, i64 %other) {
  %line = getelementptr inbounds [12 x i8], ptr %base, i64 %row
  %cell = getelementptr inbounds i8, ptr %line, i64 %column
  %start = getelementptr inbounds i8, ptr %base, i64 %other
  %to = ptrtoint ptr %cell to i64
  %from = ptrtoint ptr %start to i64
  %distance = sub i64 %to, %from
  ret i64 %distance
}

define i64 @tgt(ptr %base, i64 %row, i64 %column, i64 %other) {
  %line = mul nsw i64 %row, 12
  %cell = add nsw i64 %line, %column
  %distance = sub nsw i64 %cell, %other
  ret i64 %distance
}
