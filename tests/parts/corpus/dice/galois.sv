// One shift a clock, so it offers a face at every third. Its outputs are registers.
module roller (input logic clk, rst, output logic [2:0] face, output logic valid);
    logic [31:0] state;
    logic [2:0] bits;
    logic [1:0] count;

    always_ff @(posedge clk or posedge rst)
        if (rst) begin
            state <= 32'hC0FFEE11;
            count <= '0;
            valid <= 1'b0;
        end else begin
            state <= (state >> 1) ^ (state[0] ? 32'hB4BCD35C : '0);
            bits <= {bits[1:0], state[0]};
            count <= count == 3 ? 2'd1 : count + 1'b1;
            face <= bits;
            valid <= count == 3 && bits != 0 && bits != 7;
        end
endmodule
