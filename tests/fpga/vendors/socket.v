// A board's HDMI socket, as a sink sees it. It times the clock pair, and then prints the three
// lanes in the middle of each tenth of that clock's period: an octal digit a bit.
`timescale 1ps / 1ps

module socket;
  reg clock = 0;
  always #(`HALF_PERIOD) clock = !clock;

  wire [3:0] pair;
  yahtzee board (.`CLOCK(clock), `AT_REST .tmds_0__p(pair));

  real start, period, late;
  integer sent;
  initial #1e8 if (period == 0) $fatal(1, "the clock pair does not run");
  initial begin
    repeat (`WARM_UP) @(posedge pair[3]);
    start = $realtime;
    repeat (10) @(posedge pair[3]);
    period = ($realtime - start) / 10;
    $display("%f", period);

    // The lanes may be skewed against the clock, so a sink finds their edges too.
    start = $realtime;
    @(pair[0]) late = $realtime - start;
    late = late + period / 20;
    while (late >= period / 10) late = late - period / 10;
    repeat (`PIXELS) begin
      @(posedge pair[3]) start = $realtime + late;
      for (sent = 0; sent < 10; sent = sent + 1)
        #(start + sent * period / 10 - $realtime) $write("%o", pair[2:0]);
    end
    $display;
    $finish(0);
  end
endmodule
