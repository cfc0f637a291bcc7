library ieee;
use ieee.std_logic_1164.all;
use ieee.std_logic_unsigned.all;
use work.random.all;

entity dice is
    port (clk, rst : in std_logic; face : out std_logic_vector(2 downto 0); valid : out std_logic);
end entity;

architecture rtl of dice is
    signal reg : word := SEED;
begin
    process (clk, rst)
    begin
        if rst = '1' then
            reg <= SEED;
        elsif clk'event and clk = '1' then
            reg <= scrambled(reg);
        end if;
    end process;
    face <= reg(42 downto 40) + 1;
    valid <= '1' when reg(42 downto 40) < 6 else '0';
end architecture;
