// Verilog-1995 ports, a bubble sort as in a C course, and a sensitivity list written out.
module Score(dice, category, unfilled, has_fifty, points, allowed, joker, bonus);
input [14:0] dice;
input [3:0] category;
input [12:0] unfilled;
input has_fifty;
output [5:0] points;
output allowed, joker, bonus;
reg [5:0] points, total, upper;
reg [2:0] s [0:4];
reg [2:0] temp, last, run, best;
integer i, j;

always @(dice or category)
begin
  for (i = 0; i < 5; i = i + 1) s[i] = dice >> 3 * i;
  for (i = 0; i < 4; i = i + 1)
    for (j = 0; j < 4 - i; j = j + 1)
      if (s[j] > s[j+1]) begin
        temp = s[j]; s[j] = s[j+1]; s[j+1] = temp;
      end
  total = 0; upper = 0; run = 1; best = 1;
  for (i = 0; i < 5; i = i + 1) begin
    total = total + s[i];
    if (s[i] == category + 1) upper = upper + s[i];
    if (i > 0) begin
      if (s[i] == last + 1) run = run + 1;
      else if (s[i] != last) run = 1;
      if (run > best) best = run;
    end
    last = s[i];
  end
  points = 0;
  if (category < 6) points = upper;
  else if (category == 6 && (s[0] == s[2] || s[1] == s[3] || s[2] == s[4])) points = total;
  else if (category == 7 && (s[0] == s[3] || s[1] == s[4])) points = total;
  else if (category == 8 && s[0] == s[1] && s[3] == s[4] && (s[2] == s[0] || s[2] == s[4]))
    points = 25;
  else if (category == 9 && best >= 4) points = 30;
  else if (category == 10 && best == 5) points = 40;
  else if (category == 11) points = total;
  else if (category == 12 && s[0] == s[4]) points = 50;
end

assign allowed = unfilled >> category;
buf (joker, 1'b0);
and no_bonus (bonus, has_fifty, 1'b0);
endmodule
